import { signal } from '@preact/signals';
import type { AttachmentSource } from '../../src/course/attached';
import { RemoteJudge } from '../../src/course/judge/remote';
import { buildCpp } from '../../src/cpp/client';
import type { Build, CppProgram, Progress } from '../../src/cpp/program';
import { attachments } from '../../src/storage/files';
import { inWebWorker } from '../../src/worker/web-worker';
import { sharedDevice } from '../cell/shared-device';

/** Of the build that a judge is waiting for. */
export const compiling = signal<Progress | undefined>(undefined);

/** All judges take turns at the page's one compiler, since each of their own would hold some 600 MB. */
function compile(program: CppProgram): Promise<Build> {
  return buildCpp(program, (progress) => (compiling.value = progress)).finally(
    () => (compiling.value = undefined),
  );
}

/** Its worker starts when it is first asked. */
export function createJudge(kept?: AttachmentSource): RemoteJudge {
  return new RemoteJudge(
    inWebWorker(() => new Worker(new URL('./judge-worker.ts', import.meta.url), { type: 'module' })),
    kept,
    compile,
  );
}

/** For all of a page's exercises. */
export const pageJudge = createJudge(attachments);

export async function hasWebGpu(): Promise<boolean> {
  return Boolean(await sharedDevice());
}
