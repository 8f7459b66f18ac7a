import { serve } from '../worker/serve';
import { Compiler } from './compiler';
import { fetchKit, KitReader } from './kit-store';
import type { Build, CppProgram, Progress } from './program';
import type { LoadBinaryen } from './suspending';

const DOWNLOAD_INTERVAL_MS = 100;

let compiler: Compiler | undefined;
let tell: (progress: Progress) => void;
let told = -Infinity;

function downloaded(bytes: number, total: number): void {
  if (bytes > 0 && bytes < total && performance.now() - told < DOWNLOAD_INTERVAL_MS) return;
  told = performance.now();
  tell({ stage: 'download', bytes, total });
}

function imported(script: Uint8Array<ArrayBuffer>): ReturnType<LoadBinaryen> {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ url).finally(() => URL.revokeObjectURL(url));
}

async function build(program: CppProgram, onProgress: typeof tell): Promise<Build> {
  tell = onProgress;
  if (!compiler) {
    const reader = new KitReader(await fetchKit(), downloaded);
    // It is needed last, and fetched with the rest so that there is one download.
    const binaryen = reader.read('binaryen').then(imported);
    binaryen.catch(() => undefined);
    compiler = new Compiler(
      (file) => reader.read(file),
      () => binaryen,
    );
  }
  return compiler.build(program, (progress) => tell(progress));
}

export type CompilerApi = typeof build;

serve(build);
