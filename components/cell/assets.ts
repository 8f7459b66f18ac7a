// Painting a texture or reading a model can take a second, so the page's one asset worker does it.
import type { callAssetModule } from '../../src/cell/assets';
import { WorkerClient } from '../../src/worker/client';
import { inWebWorker } from '../../src/worker/web-worker';

type Call = typeof callAssetModule;

const worker = new WorkerClient<Call>({
  subject: 'Part of the page',
  start: inWebWorker(() => new Worker(new URL('./asset-worker.ts', import.meta.url), { type: 'module' })),
});

export const callInWorker: Call = (...request) => worker.call((call) => call(...request));
