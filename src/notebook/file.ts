// A notebook's ways in and out: a Markdown file, a zip of that and its attachments, or a link.
import * as z from 'zod';
import type { Texts } from '../project/files';
import { withoutWrapper, type Attach, type Incoming } from '../project/importing';
import { LIMITS, nameProblem } from '../project/names';
import { isZip, openZip, writeZip } from '../project/zip';
import { fromBase64, toBase64 } from '../text/base64';
import { decodeText } from '../text/decode';
import { InputError } from '../text/input-error';
import { LinkError, MAX_LINK_LENGTH, pack, unpack } from '../text/pack';
import { slug } from '../text/slug';
import { attachmentsAmong } from './attachments';
import { readMarkdown, writeMarkdown } from './markdown';
import { NOTEBOOK_LIMITS, NOTEBOOK_VERSION, type Notebook } from './notebook';

/** Gives the bytes behind a pointer. `name` is for the message, if it cannot. */
export type Fetch = (pointer: string, name: string) => Promise<Blob>;

const MARKDOWN = /\.(md|markdown)$/i;

async function textOf({ path, read }: Incoming): Promise<string> {
  const blob = await read();
  if (blob.size > NOTEBOOK_LIMITS.textBytes)
    throw new InputError(`${path} is over the limit of ${NOTEBOOK_LIMITS.textBytes >> 20} MB.`);
  const text = decodeText(new Uint8Array(await blob.arrayBuffer()))?.text;
  if (text === undefined || text.includes('\0'))
    throw new InputError(`${path} is not text, so it is not a notebook.`);
  if (!text.trim()) throw new InputError(`${path} is empty.`);
  return text;
}

/** From a Markdown file with the files that lie beside it, loose or in a zip. */
export async function readNotebook(chosen: Incoming[], attach: Attach): Promise<Notebook> {
  const first = chosen.length === 1 && (await chosen[0].read());
  const zipped = first && (await isZip(first));
  const files = await withoutWrapper(
    zipped
      ? await openZip(first, { bytes: 2 * NOTEBOOK_LIMITS.attachedBytes }, LIMITS.attachedBytes)
      : chosen,
  );
  const texts = files.filter(
    ({ path }) => MARKDOWN.test(path) || (chosen.length === 1 && !zipped && /\.txt$/i.test(path)),
  );
  const [main, ...others] =
    texts.length > 1 ? texts.filter(({ path }) => !/\/|^readme\./i.test(path)) : texts;
  if (!main)
    throw new InputError(
      `A notebook is a Markdown file, or a zip with one. ${first ? `${chosen[0].path} is neither.` : 'There is none among these.'}`,
    );
  if (others.length > 0)
    throw new InputError(`Open one notebook at a time: there are ${main.path} and ${others[0].path}.`);
  const markdown = await textOf(main);
  const attachments: Texts = {};
  let room = NOTEBOOK_LIMITS.attachedBytes;
  const paths = files.map(({ path }) => path);
  const wanted = new Set(attachmentsAmong(paths, markdown, main.path));
  for (const { path, read } of files.filter(({ path }) => wanted.has(path))) {
    const refuse = (cause: string): InputError => new InputError(`${path}: ${cause}`);
    if (nameProblem(path)) throw refuse(nameProblem(path)!);
    const blob = await read().catch(({ message }) => Promise.reject(refuse(message)));
    if ((room -= blob.size) < 0)
      throw refuse(`A notebook’s files may be ${NOTEBOOK_LIMITS.attachedBytes >> 20} MB in all.`);
    attachments[path.normalize('NFC')] = await attach(new Uint8Array(await blob.arrayBuffer()));
  }
  return readMarkdown({ markdown, attachments }, main.path);
}

async function blobsOf(attachments: Texts, fetch: Fetch): Promise<[path: string, blob: Blob][]> {
  return Promise.all(
    Object.entries(attachments).map(async ([path, pointer]) => [path, await fetch(pointer, path)]),
  );
}

export async function writeNotebook(notebook: Notebook, fetch: Fetch): Promise<File> {
  const { markdown, attachments } = writeMarkdown(notebook);
  const [name, blobs] = [slug(notebook.title), await blobsOf(attachments, fetch)];
  if (blobs.length === 0) return new File([markdown], `${name}.md`, { type: 'text/markdown' });
  return new File([await writeZip([[`${name}.md`, markdown], ...blobs])], `${name}.zip`, {
    type: 'application/zip',
  });
}

const linkSchema = z.object({
  version: z.number(),
  markdown: z.string(),
  files: z.record(z.string(), z.base64()),
});

/** Rejects with a `LinkError` if it is too large. */
export async function packNotebook(notebook: Notebook, fetch: Fetch): Promise<string> {
  const { markdown, attachments } = writeMarkdown(notebook);
  const blobs = await blobsOf(attachments, fetch);
  if (blobs.reduce((sum, [, { size }]) => sum + size, 0) > 10 * MAX_LINK_LENGTH)
    throw new LinkError('Its images and models are too large for a link. Send it as a file.');
  const files: Texts = {};
  for (const [path, blob] of blobs) files[path] = toBase64(new Uint8Array(await blob.arrayBuffer()));
  return pack({ version: NOTEBOOK_VERSION, markdown, files });
}

export async function unpackNotebook(packed: string, attach: Attach): Promise<Notebook> {
  const value = await unpack(packed);
  if (Number((value as { version?: unknown } | null)?.version) > NOTEBOOK_VERSION)
    throw new LinkError('The link comes from a newer version of this site.');
  const { data } = linkSchema.safeParse(value);
  if (!data) throw new LinkError('The link does not hold a notebook.');
  const contents: [string, BlobPart][] = [
    ['notebook.md', data.markdown],
    ...Object.entries(data.files).map(([path, base64]): [string, BlobPart] => [path, fromBase64(base64)]),
  ];
  return readNotebook(
    contents.map(([path, part]) => ({ path, read: async () => new Blob([part]) })),
    attach,
  );
}
