// The build compiles each C++ cell and its misuses, so that a reader who does not edit fetches no compiler.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { programOf, type Cell } from '../cell/cell';
import { textsWith } from '../cell/misuse';
import { buildCpp } from '../cpp/client';
import { isCppSource } from '../cpp/names';
import type { CppProgram } from '../cpp/program';
import { buildFile, buildKey } from '../cpp/stock';
import { problemOf } from '../cpp/stopped';
import { href } from './href';

interface BuildFile {
  /** Its contents' hash, since it fits only the runtime of the edition that made it. */
  name: string;
  gzipped: Uint8Array<ArrayBuffer>;
}

/** With no more misuses than this, any of them may be on together. */
const FEW_MISUSES = 3;

const files = new Map<string, Promise<BuildFile>>();

/** The lists of misuses that are compiled ahead. */
export function stockVariants({ misuses, prepared }: Cell): (string[] | undefined)[] {
  const ids = misuses.map(({ id }) => id);
  if (ids.length <= FEW_MISUSES)
    return ids.reduce<string[][]>((lists, id) => [...lists, ...lists.map((list) => [...list, id])], [[]]);
  return [undefined, [], ...ids.map((id) => [id]), ...prepared.map((state) => state.misuses)];
}

async function compile(cell: Cell, program: CppProgram): Promise<BuildFile> {
  const build = await buildCpp(program);
  const { built, diagnostics } = build;
  if (!built) {
    const { file, line, message } = problemOf(build);
    throw new Error(`the cell ${cell.id}, or a misuse of it, does not compile: ${file}:${line}: ${message}`);
  }
  const gzipped = gzipSync(await buildFile(built, diagnostics).arrayBuffer(), { level: 9 });
  return { name: createHash('sha256').update(gzipped).digest('hex').slice(0, 16), gzipped };
}

/** By their keys. A cell in TypeScript has none. */
export async function buildFilesOf(cell: Cell): Promise<Record<string, BuildFile>> {
  const found: Record<string, BuildFile> = {};
  for (const misuses of isCppSource(cell.program) ? stockVariants(cell) : []) {
    const program = programOf(cell, textsWith(cell, misuses)) as CppProgram;
    const key = buildKey(program);
    if (!files.has(key)) files.set(key, compile(cell, program));
    // Two misuses need not compile together. The reader's own compiler then says why.
    const [file] = await Promise.allSettled([files.get(key)!]);
    if (file.status === 'fulfilled') found[key] = file.value;
    else if (!misuses || misuses.length < 2) throw file.reason;
  }
  return found;
}

/** For a cell that has a file under content/. */
export async function withBuilds(cell: Cell): Promise<Cell> {
  const builds = Object.entries(await buildFilesOf(cell)).map(([key, { name }]) => [
    key,
    href(`/programs/${name}.bin`),
  ]);
  return builds.length > 0 ? { ...cell, builds: Object.fromEntries(builds) } : cell;
}
