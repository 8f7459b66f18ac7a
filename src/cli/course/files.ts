// How the commands for exercises and classes read and write the disk.
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText, InputError, MAX_DOCUMENT_BYTES, naming, parseJson } from '../../course/documents';
import { applyOverlay, loadExercise, OVERLAY_FILE, type Folder } from '../../course/exercise/load';
import type { Authored } from '../../course/exercise/schema';
import { loadStock } from '../../course/exercise/stock';
import { readBytes } from '../files';

export function readText(path: string): string {
  return naming(path, () => decodeText(readBytes(path, MAX_DOCUMENT_BYTES)));
}

export function readJson<T>(path: string, read: (value: unknown) => T): T {
  const text = readText(path);
  return naming(path, () => read(parseJson(text)));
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

export function foldersIn(directory: string): Folder[] {
  if (!existsSync(directory)) throw new InputError(`${directory}: no such folder.`);
  const names = (path: string, wanted: 'isFile' | 'isDirectory'): string[] =>
    readdirSync(path).filter((name) => !name.startsWith('.') && statSync(join(path, name))[wanted]());
  return names(directory, 'isDirectory').map((id) => {
    const path = join(directory, id);
    const texts = names(path, 'isFile').filter((name) => /\.(yaml|ts|hlsli?|txt|cpp|h)$/.test(name));
    return { id, path, files: Object.fromEntries(texts.map((name) => [name, readText(join(path, name))])) };
  });
}

/** A teacher's folder is an exercise of their own, or hidden checks for the book's of the same id. */
export function loadPrivate(folder: Folder): Authored {
  if (!Object.hasOwn(folder.files, OVERLAY_FILE)) {
    const authored = loadExercise(folder);
    return { ...authored, exercise: { ...authored.exercise, private: true } };
  }
  return applyOverlay(loadStock(folder.id), folder);
}
