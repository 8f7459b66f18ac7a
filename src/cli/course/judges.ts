// Judges in child processes, which can be killed whatever an answer or a driver does.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { RemoteJudge, type JudgeReply, type Spawn } from '../../course/judge/remote';

const spawn: Spawn = (reply) => {
  // A driver's chatter must not reach a --json output.
  const child = fork(process.argv[1], ['judge-process'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  child.on('message', (message) => reply(message as JudgeReply));
  child.on('error', (error) => reply({ error: `The checker failed: ${error.message}` }));
  child.on('exit', (status, signal) => reply({ error: `The checker crashed (${signal ?? status}).` }));
  return { send: (request) => child.send(request), kill: () => child.kill('SIGKILL') };
};

/** Each starts its process when it is first asked, so spare ones cost nothing. */
export async function withJudges<T>(
  use: (judges: RemoteJudge[]) => Promise<T>,
  count = availableParallelism(),
): Promise<T> {
  const judges = Array.from({ length: count }, () => new RemoteJudge(spawn));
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
