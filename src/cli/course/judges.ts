// Judges in child processes, which can be killed whatever an answer or a driver does.
import { availableParallelism } from 'node:os';
import { RemoteJudge } from '../../course/judge/remote';
import { inChildProcess } from '../../worker/child-process';

/** Each starts its process when it is first asked, so spare ones cost nothing. */
export async function withJudges<T>(
  use: (judges: RemoteJudge[]) => Promise<T>,
  count = availableParallelism(),
): Promise<T> {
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
