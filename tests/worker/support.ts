import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { Start } from '../../src/worker/client';
import { serve } from '../../src/worker/serve';

export async function until(condition: () => boolean) {
  while (!condition()) await setImmediate();
}

/** Stand-ins for workers, in this thread but behind real message ports. Timers are the test's to advance. */
export function workersServing(api: object, prepare?: () => Promise<unknown>) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const started: { ended: boolean; crash(detail: string): void; endpoint: MessagePort; end(): void }[] = [];
  const start: Start = (crash) => {
    const { port1, port2 } = new MessageChannel();
    serve(api, { prepare, endpoint: port2 });
    const worker = {
      ended: false,
      crash,
      endpoint: port1,
      end: () => ((worker.ended = true), port1.close()),
    };
    started.push(worker);
    return worker;
  };
  return { start, started };
}
