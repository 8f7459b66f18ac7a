// Painting a texture or reading a model can take a second, so the page's one asset worker does it.
import { wrap } from 'comlink';
import type { callAssetModule } from '../../src/cell/assets';

type Call = typeof callAssetModule;

let call: Call | undefined;

function startWorker(): Call {
  const worker = new Worker(new URL('./asset-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Call>(worker);
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      call = undefined;
      reject(new Error('Part of the page could not be loaded. Check your connection.'));
    }),
  );
  return (...request) => Promise.race([remote(...request), failure]);
}

export const callInWorker: Call = (...request) => (call ??= startWorker())(...request);
