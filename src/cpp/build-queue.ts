// Takes builds in turn to one compiler in a worker, which it stops when it runs away and when it is idle.
import { WorkerClient, WorkerLost, type Start } from '../worker/client';
import type { Build, CppProgram, Progress } from './program';
import { LONGEST_FILE_S, timedOutAt } from './stopped';
import type { CompilerApi } from './worker';

/** A build that nobody waits for any more may end its file in this time, since a new compiler starts with nothing. */
export const GRACE_S = 8;
/** The compiler holds some 600 MB. */
export const IDLE_S = 180;

export const TOO_LITTLE_MEMORY =
  'This device has too little memory for the C++ compiler, which needs about 1 GB. The book’s own programs and misuses still run.';

const lacksMemory = (error: unknown): boolean =>
  /out of memory|could not allocate|allocation failed|unable to grow|failed to (allocate|grow)/i.test(
    (error as Error).message,
  );

export class BuildQueue {
  private readonly worker: WorkerClient<CompilerApi>;
  private last: Promise<unknown> = Promise.resolve();
  private idle?: ReturnType<typeof setTimeout>;

  constructor(start: Start) {
    this.worker = new WorkerClient({ subject: 'The C++ compiler', start });
  }

  /** Once `signal` is aborted it rejects at once, and a build that has yet to start never does. */
  build(
    program: CppProgram,
    onProgress?: (progress: Progress) => void,
    signal?: AbortSignal,
  ): Promise<Build> {
    const turn = this.last.then(() => (signal?.throwIfAborted(), this.run(program, onProgress, signal)));
    this.last = turn.catch(() => undefined);
    return new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      turn.then(resolve, reject);
    });
  }

  private async run(
    { source, files, cpp }: CppProgram,
    onProgress?: (progress: Progress) => void,
    signal?: AbortSignal,
  ): Promise<Build> {
    let latest: Progress | undefined;
    let grace: ReturnType<typeof setTimeout> | undefined;
    const finished = new AbortController();
    const watch = (): void => {
      clearTimeout(grace);
      if (signal?.aborted && latest?.stage === 'compile')
        grace = setTimeout(() => this.worker.cancel(), 1000 * GRACE_S);
    };
    const hear = (progress: Progress): void => {
      if (finished.signal.aborted) return;
      latest = progress;
      watch();
      if (!signal?.aborted) onProgress?.(progress);
    };
    signal?.addEventListener('abort', watch, { signal: finished.signal });
    clearTimeout(this.idle);
    try {
      return await this.worker.call(
        (build, lend) => build({ source, files, cpp }, lend(hear)),
        LONGEST_FILE_S,
      );
    } catch (error) {
      if (error instanceof WorkerLost && error.kind === 'silent' && latest?.stage === 'compile')
        return timedOutAt(latest.file);
      throw lacksMemory(error) ? new Error(TOO_LITTLE_MEMORY, { cause: error }) : error;
    } finally {
      finished.abort();
      clearTimeout(grace);
      this.idle = setTimeout(() => this.worker.cancel(), 1000 * IDLE_S);
    }
  }
}
