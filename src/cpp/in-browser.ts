// The page's one compiler. It uses no document, so a worker can have one too.
import { inWebWorker } from '../worker/web-worker';
import { BuildQueue, TOO_LITTLE_MEMORY } from './build-queue';
import type { Build, CppProgram, Progress } from './program';

/** With less, a browser would sooner end the whole tab than refuse the memory. */
const LEAST_GIGABYTES = 2;

const queue = new BuildQueue(
  inWebWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
);

export function hasRoomForCompiler(): boolean {
  const { deviceMemory = LEAST_GIGABYTES } = navigator as { deviceMemory?: number };
  return deviceMemory >= LEAST_GIGABYTES;
}

export async function build(
  program: CppProgram,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Build> {
  if (!hasRoomForCompiler()) throw new Error(TOO_LITTLE_MEMORY);
  return queue.build(program, onProgress, signal);
}
