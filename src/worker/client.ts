// The one way to call code in a worker or a child process. Whatever it does there, it can be ended and started again.
import { proxy, wrap, type Endpoint, type Remote } from 'comlink';
import type { Served } from './serve';

/** Far above any honest call, since counted limits stop a program long before. It says only that something is slow. */
export const LONGEST_SILENCE_S = 45;
const LONGEST_LOAD_S = 180;

/** The far side, once started. */
export interface Channel {
  endpoint: Endpoint;
  end(): void;
}

export type Start = (onCrash: (detail: string) => void) => Channel;

const SAYS = {
  unloaded: (detail?: string) =>
    `could not be loaded${detail ? ` (${detail})` : ''}. Check your connection, and try again.`,
  silent: (seconds?: string) => `gave no answer for ${seconds} seconds, and was stopped.`,
  crashed: (detail?: string) => `crashed (${detail}).`,
};

/** The worker is gone, and what it was asked is not known to be at fault. */
export class WorkerLost extends Error {
  constructor(
    subject: string,
    readonly kind: keyof typeof SAYS,
    detail?: string,
  ) {
    super(`${subject} ${SAYS[kind](detail)}`);
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Lets the worker call a function of this side. Each such call is a sign of life. */
export type Lend = <Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
) => (...args: Args) => Promise<Awaited<Result>>;

interface Call<Api> {
  send(api: Remote<Api>, lend: Lend): Promise<unknown>;
  longestSilence: number;
  resolve(result: never): void;
  reject(reason: unknown): void;
}

interface Options {
  /** Starts the sentences of failures: "The checker". */
  subject: string;
  start: Start;
  /** Calls build on one another, so those that are waiting fail with their worker. Otherwise a new one takes them. */
  stateful?: boolean;
}

/**
 * Starts its worker at the first call, and makes calls one at a time, in order. After any failure, even an error
 * thrown there, the next call gets a new worker: a browser never fetches again a module that one failed to import.
 */
export class WorkerClient<Api> {
  /** The first is in progress. */
  private readonly calls: Call<Api>[] = [];
  private channel?: Channel;
  /** Set once the worker has loaded. */
  private api?: Remote<Api>;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: Options) {}

  /** `longestSilence` is in seconds. */
  call<Result>(
    send: (api: Remote<Api>, lend: Lend) => Promise<Result>,
    longestSilence = LONGEST_SILENCE_S,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.calls.push({ send, longestSilence, resolve, reject }) === 1) void this.sendNext();
    });
  }

  /** Ends the worker. Every call that is still out rejects with an `AbortError`. */
  cancel(message = 'The call was cancelled.'): void {
    this.end(new DOMException(message, 'AbortError'), this.calls.length);
  }

  private async sendNext(): Promise<void> {
    const [call] = this.calls;
    if (!call) return;
    const isCurrent = (): boolean => this.calls[0] === call;
    const heard = (): void => void (isCurrent() && this.expectWithin(call.longestSilence, 'silent'));
    const lend: Lend = (callback) =>
      proxy(async (...args: Parameters<typeof callback>): Promise<Awaited<ReturnType<typeof callback>>> => {
        try {
          return await callback(...args);
        } finally {
          heard();
        }
      });
    try {
      if (!this.api) await this.load();
      if (!isCurrent()) return;
      // The clock starts only now, so that a slow connection is not blamed on the call.
      heard();
      const result = await call.send(this.api!, lend);
      if (!isCurrent()) return;
      clearTimeout(this.deadline);
      this.calls.shift()!.resolve(result as never);
      void this.sendNext();
    } catch (error) {
      if (isCurrent()) this.fail(this.api ? error : this.lost('unloaded', (error as Error).message));
    }
  }

  private async load(): Promise<void> {
    const channel = (this.channel = this.options.start((detail) => {
      if (this.channel === channel) this.fail(this.lost(this.api ? 'crashed' : 'unloaded', detail));
    }));
    this.expectWithin(LONGEST_LOAD_S, 'unloaded');
    const served = wrap<Served<Api>>(channel.endpoint);
    await served.ready();
    if (this.channel === channel) this.api = served.api as Remote<Api>;
  }

  private expectWithin(seconds: number, kind: WorkerLost['kind']): void {
    clearTimeout(this.deadline);
    const detail = kind === 'silent' ? String(seconds) : undefined;
    this.deadline = setTimeout(() => this.fail(this.lost(kind, detail)), 1000 * seconds);
  }

  private lost(kind: WorkerLost['kind'], detail?: string): WorkerLost {
    return new WorkerLost(this.options.subject, kind, detail);
  }

  private fail(reason: unknown): void {
    this.end(reason, this.options.stateful ? this.calls.length : 1);
  }

  private end(reason: unknown, failing: number): void {
    const { channel } = this;
    this.channel = this.api = undefined;
    clearTimeout(this.deadline);
    channel?.end();
    for (const { reject } of this.calls.splice(0, failing)) reject(reason);
    void this.sendNext();
  }
}
