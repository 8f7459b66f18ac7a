// Judges in child processes, which can be killed whatever an answer or a driver does.
import { availableParallelism, totalmem } from 'node:os';
import { RemoteJudge } from '../../course/judge/remote';
import { inChildProcess } from '../../worker/child-process';

/** A judge with a C++ compiler, at its peak. */
const COMPILING_JUDGE_BYTES = 1.25 * 2 ** 30;

/** One for each core, and no more than half of the machine's or the container's memory can hold. */
export function judgeCount(compiles: boolean): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;
  const room = compiles ? Math.max(1, Math.floor(bytes / COMPILING_JUDGE_BYTES)) : Infinity;
  return Math.min(availableParallelism(), room);
}

/** Each starts its process when it is first asked, so spare ones cost nothing. */
export async function withJudges<T>(use: (judges: RemoteJudge[]) => Promise<T>, count = 1): Promise<T> {
  const start = inChildProcess(process.argv[1], ['judge-process']);
  const judges = Array.from({ length: count }, () => new RemoteJudge(start));
  const stop = (): void => judges.forEach((judge) => judge.stop());
  const interrupt = (signal: NodeJS.Signals): void => {
    stop();
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await use(judges);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    stop();
  }
}
