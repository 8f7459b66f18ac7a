// The compiler under Node, which reads its kit from disk.
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gunzip } from 'node:zlib';
import { digest } from '../text/digest';
import { InputError } from '../text/input-error';
import type { Guard } from './clang';
import { Compiler, type UnitStore } from './compiler';
import { diskStore } from './disk-store';
import type { Build, CppProgram, Progress } from './program';
import { LONGEST_FILE_S, timedOutAt } from './stopped';

/** Beside Gradescope's grader or in a checkout's build folder, and else in the site, where the package has it. */
const KIT_FOLDERS = ['cpp', 'build/cpp', 'dist/cpp'];

/** Up to the top of the checkout or the package, since a bundle may lie at any depth. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path || existsSync(join(path, 'node_modules')) || basename(folder) === 'node_modules'
    ? []
    : [folder, ...foldersAbove(folder)];
}

export function kitFolder(): string {
  const above = foldersAbove(fileURLToPath(import.meta.url));
  const folders = KIT_FOLDERS.flatMap((name) => above.map((folder) => join(folder, name)));
  const found = folders.find((folder) => existsSync(join(folder, 'kit.json')));
  if (!found) throw new InputError('The C++ compiler is not part of this copy of Fenceline.');
  return found;
}

async function read(file: string): Promise<Uint8Array> {
  const folder = kitFolder();
  const { path } = JSON.parse(await readFile(join(folder, 'kit.json'), 'utf8'))[file];
  return promisify(gunzip)(await readFile(join(folder, path)), { chunkSize: 4 << 20 });
}

const options: { guard: Guard; store?: UnitStore } = {
  guard: (run) => runInNewContext('run()', { run }, { timeout: LONGEST_FILE_S * 1000 }),
};
const compiler = new Compiler(read, () => import('binaryen'), options);

/** Only for a bundle, whose file's name changes with the compiler's code. */
export function keepUnitsOnDisk(): void {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const maker = digest([basename(import.meta.url), readFileSync(join(kitFolder(), 'kit.json'), 'utf8')]);
  options.store ??= diskStore(join(cache, 'fenceline', 'cpp'), maker);
}

export async function build(program: CppProgram, onProgress?: (progress: Progress) => void): Promise<Build> {
  let file = program.cpp.main;
  try {
    return await compiler.build(program, (progress) => {
      if (progress.stage === 'compile') ({ file } = progress);
      onProgress?.(progress);
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return timedOutAt(file);
  }
}
