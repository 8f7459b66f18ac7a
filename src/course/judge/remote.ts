// A judge in a worker or a child process. Whatever an answer does there, it can be ended and started again.
import type { Observation } from '../exercise/checks';
import type { Exercise } from '../exercise/schema';
import type { LocalJudge } from './judge';
import { unjudged, Unjudged, type Judge, type Verdict } from './verdict';

type Method = 'judge' | 'observeSolution' | 'solve';

export interface JudgeRequest {
  method: Method;
  exercise: Exercise;
  answer: string;
}

export type JudgeReply = { value: unknown } | { error: string };

export interface Channel {
  send(request: JudgeRequest): void;
  kill(): void;
}

/** Starts the other side. If that dies, it replies with an error. */
export type Spawn = (reply: (reply: JudgeReply) => void) => Channel;

/** Far above any honest check. Counted limits stop endless programs long before, so it never gives a zero. */
const WATCHDOG_SECONDS = 45;

export async function answerRequest(
  judge: LocalJudge,
  { method, exercise, answer }: JudgeRequest,
): Promise<JudgeReply> {
  try {
    return { value: await judge[method](exercise, answer) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export class RemoteJudge implements Judge {
  private channel?: Channel;
  private settle?: (reply: JudgeReply) => void;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly spawn: Spawn) {}

  async judge(exercise: Exercise, answer: string): Promise<Verdict> {
    try {
      return (await this.call({ method: 'judge', exercise, answer })) as Verdict;
    } catch (error) {
      return unjudged(exercise, (error as Error).message);
    }
  }

  async observeSolution(exercise: Exercise): Promise<Record<string, Observation>> {
    return (await this.call({ method: 'observeSolution', exercise, answer: '' })) as Record<
      string,
      Observation
    >;
  }

  async solve(exercise: Exercise): Promise<string | undefined> {
    return (await this.call({ method: 'solve', exercise, answer: '' })) as string | undefined;
  }

  /** Ends the other side, and the call in progress. The next call starts it again. */
  stop(reason = 'The check was stopped.'): void {
    this.channel?.kill();
    this.channel = undefined;
    this.settle?.({ error: reason });
  }

  private call(request: JudgeRequest): Promise<unknown> {
    const result = this.queue.then(() => this.exchange(request));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async exchange(request: JudgeRequest): Promise<unknown> {
    const watchdog = setTimeout(
      () => this.stop(`The check was still running after ${WATCHDOG_SECONDS} seconds, and was stopped.`),
      WATCHDOG_SECONDS * 1000,
    );
    const reply = await new Promise<JudgeReply>((resolve) => {
      this.settle = resolve;
      (this.channel ??= this.start()).send(request);
    }).finally(() => clearTimeout(watchdog));
    if ('error' in reply) throw new Unjudged(reply.error);
    return reply.value;
  }

  private start(): Channel {
    const channel = this.spawn((reply) => {
      if (this.channel !== channel) return;
      if ('error' in reply) this.stop(reply.error);
      else this.settle?.(reply);
    });
    return channel;
  }
}

/** Each judge takes the next job as soon as it is free. */
export async function shareOut<Job, Worker extends Judge>(
  jobs: Job[],
  judges: Worker[],
  run: (job: Job, judge: Worker) => Promise<void>,
): Promise<void> {
  const queue = jobs.values();
  await Promise.all(
    judges.map(async (judge) => {
      for (const job of queue) await run(job, judge);
    }),
  );
}
