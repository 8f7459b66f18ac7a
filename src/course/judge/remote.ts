// A judge in a worker or a child process. If that is lost or goes silent, the answer is unjudged: it never gets a zero for it.
import type { Remote } from 'comlink';
import { LONGEST_SILENCE_S, WorkerClient, type Start } from '../../worker/client';
import { gather, type Attached, type AttachmentSource } from '../attached';
import type { Observation } from '../exercise/checks';
import type { Exercise } from '../exercise/schema';
import type { LocalJudge } from './judge';
import type { Compile } from './trial';
import { unjudged, Unjudged, type Judge, type Verdict } from './verdict';

/** For the answer and the solution together, where a judge compiles them itself. */
const COMPILING_S = 180;
const HEARTBEAT_MS = 5000;

/** The longest that a judge spends on an answer. */
export function mostSeconds({ cpp }: Exercise): number {
  return LONGEST_SILENCE_S + (cpp ? COMPILING_S : 0);
}

function cannotTell({ message }: Error): never {
  throw new Unjudged(message);
}

export class RemoteJudge implements Judge {
  private readonly worker: WorkerClient<LocalJudge>;

  /** `kept` has the bytes that a call does not bring. With `compile`, the judge needs no compiler of its own. */
  constructor(
    start: Start,
    private readonly kept?: AttachmentSource,
    private readonly compile?: Compile,
  ) {
    this.worker = new WorkerClient({ subject: 'The checker', start });
  }

  judge(exercise: Exercise, answer: string, attached?: Attached): Promise<Verdict> {
    return this.call(exercise, async (judge, ...lent) =>
      judge.judge(exercise, answer, await gather([exercise, answer], this.kept, attached), ...lent),
    ).catch((error: Error) => unjudged(exercise, error.message));
  }

  observeSolution(exercise: Exercise, attached?: Attached): Promise<Record<string, Observation>> {
    return this.call(exercise, async (judge, ...lent) =>
      judge.observeSolution(exercise, await gather(exercise, this.kept, attached), ...lent),
    ).catch(cannotTell);
  }

  solve(exercise: Exercise): Promise<string | undefined> {
    return this.call(exercise, (judge, ...lent) => judge.solve(exercise, ...lent)).catch(cannotTell);
  }

  /** Ends the other side, and the calls that are still out. The next call starts it again. */
  stop(reason = 'The check was stopped.'): void {
    this.worker.cancel(reason);
  }

  private call<Result>(
    exercise: Exercise,
    send: (judge: Remote<LocalJudge>, ...lent: [] | [Compile]) => Promise<Result>,
  ): Promise<Result> {
    const { compile } = this;
    if (!compile || !exercise.cpp) return this.worker.call((judge) => send(judge), mostSeconds(exercise));
    return this.worker.call((judge, lend) => {
      // A download, or other judges' turns at the compiler, may take any time. The compiler has its own watchdog.
      const showLife = lend(() => undefined);
      return send(
        judge,
        lend((program) => {
          const heartbeat = setInterval(showLife, HEARTBEAT_MS);
          return compile(program).finally(() => clearInterval(heartbeat));
        }),
      );
    });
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
