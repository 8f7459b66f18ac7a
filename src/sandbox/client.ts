import { proxy, wrap, type Remote } from 'comlink';
import { findingOf, type Finding, type Problem } from '../findings/finding';
import { failedBatch, failedReport } from './failed-batch';
import type {
  Batch,
  Budget,
  CheckOptions,
  CheckProgress,
  CheckReport,
  InputValue,
  Program,
  Settings,
  Swap,
} from './protocol';
import type { BackEnd, ShaderOutput } from './shader-output';
import type { SandboxApi } from './worker';

/** Counted limits stop a program long before. Silence for this long says only that something here is slow. */
const LONGEST_SILENCE_S = 30;

class SilenceError extends Error {}

function findingFor(error: unknown): Finding {
  const silent = `The sandbox gave no answer for ${LONGEST_SILENCE_S} seconds, and was stopped. That says nothing about your program.`;
  const problem: Problem =
    error instanceof SilenceError
      ? { rule: 'NOT_JUDGED', message: silent }
      : {
          rule: 'INTERNAL_ERROR',
          message: `The sandbox itself failed: ${error instanceof Error ? error.message : error}`,
        };
  return findingOf({ ...problem, fatal: true, line: 1 });
}

interface Connection {
  worker: Worker;
  api: Remote<SandboxApi>;
  ready: Promise<void>;
  /** Each rejects a call that is still out. */
  aborts: Set<(reason: unknown) => void>;
}

/** The sandbox as a page uses it: a `Session` in a worker. Calls run one after another, in order. */
export class Sandbox {
  private connection?: Connection;
  /** Why the present run is gone. */
  private lost?: Finding;
  private queue: Promise<unknown> = Promise.resolve();

  open(program: Program, settings: Settings): Promise<void> {
    return this.request(
      (api) => api.open(program, settings),
      () => undefined,
      true,
    );
  }

  advance(budget?: Budget): Promise<Batch> {
    return this.request((api) => api.advance(budget), failedBatch);
  }

  choose(actor: number): Promise<Batch> {
    return this.request((api) => api.choose(actor), failedBatch);
  }

  answer(output: ShaderOutput): Promise<void> {
    return this.request(
      (api) => api.answer(output),
      () => undefined,
    );
  }

  setInputs(inputs: Record<string, InputValue>): Promise<void> {
    return this.request(
      (api) => api.setInputs(inputs),
      () => undefined,
    );
  }

  setGpuSpeed(speed: number): Promise<void> {
    return this.request(
      (api) => api.setGpuSpeed(speed),
      () => undefined,
    );
  }

  /** Goes on by `budget` in the same request, since after a key a browser holds replies back until it has painted. */
  swapShaders(files: Record<string, string>, budget?: Budget): Promise<Swap> {
    return this.request(
      (api) => api.swapShaders(files, budget),
      (): Swap => ({ kept: false }),
    );
  }

  check(
    program: Program,
    options: CheckOptions,
    onProgress: (progress: CheckProgress) => void,
    backEnd: BackEnd,
  ): Promise<CheckReport> {
    const run = (api: Remote<SandboxApi>, alive: () => void): Promise<CheckReport> =>
      api.check(
        program,
        options,
        proxy((progress: CheckProgress) => (alive(), onProgress(progress))),
        proxy<BackEnd>((...request) => backEnd(...request).finally(alive)),
      );
    return this.request(run, failedReport, true);
  }

  /** Ends the worker. Calls that are still out reject with an `AbortError`. */
  terminate(): void {
    this.disconnect(new DOMException('The run was cancelled.', 'AbortError'));
  }

  private connect(): Connection {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', ({ message }) =>
      this.disconnect(new Error(message ?? 'it could not be loaded.')),
    );
    const api = wrap<SandboxApi>(worker);
    return { worker, api, ready: api.ready(), aborts: new Set() };
  }

  private disconnect(reason: unknown): void {
    const { connection } = this;
    this.connection = undefined;
    this.queue = Promise.resolve();
    this.lost = findingFor(reason);
    connection?.worker.terminate();
    for (const abort of connection?.aborts ?? []) abort(reason);
  }

  private async request<T>(
    send: (api: Remote<SandboxApi>, alive: () => void) => Promise<T>,
    onLoss: (finding: Finding) => T,
    startsAfresh = false,
  ): Promise<T> {
    if (startsAfresh) this.lost = undefined;
    if (this.lost) return onLoss(this.lost);
    const { api, ready, aborts } = (this.connection ??= this.connect());
    let deadline: ReturnType<typeof setTimeout> | undefined;
    let abort: (reason: unknown) => void = () => undefined;
    const alive = (): void => {
      clearTimeout(deadline);
      if (aborts.has(abort))
        deadline = setTimeout(() => this.disconnect(new SilenceError()), 1000 * LONGEST_SILENCE_S);
    };
    const result = new Promise<T>((resolve, reject) => {
      aborts.add((abort = reject));
      // The clock starts once the worker has loaded, so a slow connection is not blamed on the program.
      this.queue = this.queue
        .then(() => ready)
        .then(() => (alive(), send(api, alive)))
        .then(resolve, reject);
    });
    try {
      return await result;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') throw error;
      if (this.connection?.aborts === aborts) this.disconnect(error);
      return onLoss(findingFor(error));
    } finally {
      aborts.delete(abort);
      clearTimeout(deadline);
    }
  }
}
