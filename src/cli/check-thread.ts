// A check on a thread of its own, which can be ended if the program is stuck inside a built-in.
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { failedReport } from '../sandbox/failed-batch';
import type { CheckOptions, CheckReport, Program } from '../sandbox/protocol';
import { heart, type Pulse } from '../sandbox/pulse';
import { STUCK, Watchdog } from '../sandbox/watchdog';

export function checkOnThread(program: Program, options: CheckOptions): Promise<CheckReport> {
  const worker = new Worker(process.argv[1], { argv: ['check-thread'], workerData: { program, options } });
  let watchdog: Watchdog;
  return new Promise<CheckReport>((resolve, reject) => {
    watchdog = new Watchdog(() => resolve(failedReport(STUCK)));
    worker.on('error', reject);
    worker.on('message', (message: Pulse | CheckReport) =>
      typeof message === 'string' ? watchdog.hear(message) : resolve(message),
    );
  }).finally(() => {
    watchdog.rest();
    return worker.terminate();
  });
}

export async function serveCheck(): Promise<void> {
  const { checkProgram } = await import('../sandbox');
  heart.send = (pulse) => parentPort!.postMessage(pulse);
  heart.afresh();
  parentPort!.postMessage(await checkProgram(workerData.program, workerData.options));
}
