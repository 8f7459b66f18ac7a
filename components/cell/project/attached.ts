// A project's attachments, as files and as what its program is given.
import type { readAttachments } from '../../../src/project/assets';
import type { Texts } from '../../../src/project/files';
import { attachments } from '../../../src/storage/files';
import { WorkerClient } from '../../../src/worker/client';
import { inWebWorker } from '../../../src/worker/web-worker';

const worker = new WorkerClient<typeof readAttachments>({
  subject: 'The reader of images and models',
  start: inWebWorker(() => new Worker(new URL('./assets-worker.ts', import.meta.url), { type: 'module' })),
});

const NOT_IN_LINK =
  'A link does not carry such a file. Its sender can share the project as a notebook’s file.';

export async function filesOf(pointers: Texts, fromLink = false): Promise<Record<string, File>> {
  const files = Object.entries(pointers).map(async ([name, pointer]) => [
    name,
    new File([await attachments.get(pointer, name, fromLink ? NOT_IN_LINK : undefined)], name),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

export async function givenOf(
  pointers: Texts,
  isCpp: boolean,
  fromLink = false,
): ReturnType<typeof readAttachments> {
  const files = await filesOf(pointers, fromLink);
  return worker.call((read) => read(files, isCpp));
}
