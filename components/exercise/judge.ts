import { RemoteJudge } from '../../src/course/judge/remote';
import { sharedDevice } from '../cell/shared-device';

/** Its worker starts when it is first asked. */
export function createJudge(): RemoteJudge {
  return new RemoteJudge((reply) => {
    const worker = new Worker(new URL('./judge-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }) => reply(data));
    worker.addEventListener('error', ({ message }) =>
      reply({ error: `The checker failed: ${message ?? 'it could not be loaded.'}` }),
    );
    return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() };
  });
}

/** For all of a page's exercises. */
export const pageJudge = createJudge();

export async function hasWebGpu(): Promise<boolean> {
  return Boolean(await sharedDevice());
}
