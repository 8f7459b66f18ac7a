// How the commands for exercises and classes read and write the disk.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { MAX_DOCUMENT_BYTES, naming, parseJson } from '../../course/documents';
import { isCppText } from '../../cpp/names';
import { InputError } from '../../text/input-error';
import { withImageFiles } from '../../course/exercise/images';
import { applyOverlay, loadExercise, OVERLAY_FILE, type Folder } from '../../course/exercise/load';
import type { Authored } from '../../course/exercise/schema';
import { loadStock } from '../../course/exercise/stock';
import type { NamedFile } from '../../course/grading/uploads';
import { readText } from '../files';

export function readJson<T>(path: string, read: (value: unknown) => T): T {
  const text = readText(path, MAX_DOCUMENT_BYTES);
  return naming(path, () => read(parseJson(text)));
}

export async function fileAt(path: string, name = basename(path)): Promise<NamedFile> {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder: name a file.`);
  return { path: name, blob: await openAsBlob(path), time: stats.mtimeMs };
}

/** `own` are the teacher's files, which may lie among the submissions. */
export async function filesIn(folder: string, own: string[] = []): Promise<NamedFile[]> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile() && !own.includes(resolve(folder, name)))
    .sort();
  return Promise.all(names.map((name) => fileAt(join(folder, name), name.replaceAll(sep, '/'))));
}

/** Whole or not at all, so that an interruption never leaves half a file of marks. */
export async function writeFile(path: string, contents: string | Blob): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    `${path}.part`,
    typeof contents === 'string' ? contents : new Uint8Array(await contents.arrayBuffer()),
  );
  renameSync(`${path}.part`, path);
}

/** Solutions, names and marks do not belong in a repository. The folder may be one that holds other things too. */
export function keepOutOfGit(folder: string, names: string[]): void {
  const path = join(folder, '.gitignore');
  mkdirSync(folder, { recursive: true });
  const listed = existsSync(path) ? readText(path).split(/\r?\n/) : [];
  const missing = names.map((name) => `/${name}`).filter((line) => !listed.includes(line));
  if (listed.length === 0) missing.push('/.gitignore');
  if (missing.length > 0) appendFileSync(path, `${listed.at(-1) ? '\n' : ''}${missing.join('\n')}\n`);
}

export function foldersIn(directory: string): Folder[] {
  if (!existsSync(directory)) throw new InputError(`${directory}: no such folder.`);
  const names = (path: string, wanted: 'isFile' | 'isDirectory'): string[] =>
    readdirSync(path).filter((name) => !name.startsWith('.') && statSync(join(path, name))[wanted]());
  return names(directory, 'isDirectory').map((id) => {
    const path = join(directory, id);
    const texts = names(path, 'isFile').filter(
      (name) => /\.(yaml|ts|hlsli?|txt)$/.test(name) || isCppText(name),
    );
    return { id, path, files: Object.fromEntries(texts.map((name) => [name, readText(join(path, name))])) };
  });
}

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.svg': 'svg+xml',
};
/** Every student's browser stores the assignment, in a few megabytes that their work needs too. */
const MOST_IMAGE_BYTES = 300_000;

function dataUrlOf(path: string): string {
  const type = IMAGE_TYPES[extname(path).toLowerCase()];
  if (!type) throw new InputError(`${path}: an image must be one of ${Object.keys(IMAGE_TYPES).join(', ')}.`);
  if (statSync(path).size > MOST_IMAGE_BYTES)
    throw new InputError(`${path} is over the limit of ${MOST_IMAGE_BYTES / 1000} kB.`);
  return `data:image/${type};base64,${readFileSync(path, 'base64')}`;
}

/** A teacher's folder is an exercise of their own, or hidden checks for the book's of the same id. */
export function loadPrivate(folder: Folder): Authored {
  if (!Object.hasOwn(folder.files, OVERLAY_FILE)) {
    const authored = loadExercise(folder);
    const embedded = (markdown: string): string =>
      withImageFiles(markdown, (name) => dataUrlOf(join(folder.path, name)));
    const { prompt, hints, explanation = '' } = authored.exercise;
    const texts = {
      prompt: embedded(prompt),
      hints: hints.map(embedded),
      explanation: embedded(explanation),
    };
    return { ...authored, exercise: { ...authored.exercise, ...texts, private: true } };
  }
  return applyOverlay(loadStock(folder.id), folder);
}
