// The files that a C++ program may reach: those under one folder on disk, or in one zip.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Root } from '../cpp/gather';
import { foldersUp, joinPath, leavesRoot } from '../cpp/paths';
import { cleanText } from '../project/files';
import { isLitter, type Incoming } from '../project/importing';
import { decodeText } from '../text/decode';
import { readText } from './files';
import { UsageError } from './output';

export interface CppRoot extends Root {
  outside: Set<string>;
  /** The links that lead out of it. */
  links: string[];
  bytes(path: string): Uint8Array;
  /** A path from the root, as the user would type it. */
  shown(path: string): string;
  /** A path that the user typed, from the root. */
  locate(typed: string): string;
}

/** A root may be a home folder. */
const MOST_ENTRIES = 200_000;
/** Libraries that are one header, and arrays of data, are far larger than other sources. */
const MOST_TEXT_BYTES = 16 << 20;
/** As much as a program's memory. */
const MOST_DATA_BYTES = 512 << 20;

/** Or the folder itself, if it is in none. */
function repositoryOf(folder: string): string {
  for (let above = folder; ; above = dirname(above)) {
    if (existsSync(join(above, '.git'))) return above;
    if (above === dirname(above)) return folder;
  }
}

const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Nearest to `start` first. Hidden files, and what CMake has built, are left out. */
function listFiles(root: string, start: string): Pick<CppRoot, 'paths' | 'links'> {
  const [paths, links, seen] = [[] as string[], [] as string[], new Set<string>()];
  for (const top of foldersUp(start)) {
    const folders = [top];
    for (const folder of folders) {
      if (seen.has(folder) || paths.length + seen.size > MOST_ENTRIES) continue;
      seen.add(folder);
      const entries = entriesOf(join(root, folder));
      if (folder !== top && entries.some(({ name }) => name === 'CMakeCache.txt')) continue;
      for (const entry of entries.filter(({ name }) => !isLitter(name))) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        let kind: Pick<Dirent, 'isFile' | 'isDirectory'> = entry;
        if (entry.isSymbolicLink() && existsSync(join(root, path))) {
          const target = realpathSync(join(root, path));
          const isLoop = foldersUp(folder).some((each) => realpathSync(join(root, each)) === target);
          if (leavesRoot(pathFrom(root, target))) links.push(path);
          else if (!isLoop && !isLitter(pathFrom(root, target))) kind = statSync(target);
        }
        if (kind.isDirectory()) folders.push(path);
        else if (kind.isFile()) paths.push(path);
      }
    }
  }
  return { paths, links };
}

/** `typed` is the file or folder that the user named. */
export function diskRoot(typed: string, given?: string): CppRoot {
  const stats = statSync(typed, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${typed}: no such file.`);
  const folder = stats.isDirectory() ? typed : dirname(typed);
  if (given !== undefined && !statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`--root ${given}: no such folder.`);
  const root = given === undefined ? repositoryOf(realpathSync(folder)) : realpathSync(given);
  const shown = (path: string): string =>
    isAbsolute(typed) ? resolve(root, path) : relative('.', resolve(root, path)) || '.';
  const locate = (path: string): string => {
    if (!existsSync(path)) throw new UsageError(`${path}: no such folder.`);
    const inner = pathFrom(root, realpathSync(path));
    if (leavesRoot(inner))
      throw new UsageError(
        `${path} lies outside the root, ${shown('')}. Give --root a folder that holds it.`,
      );
    return inner;
  };
  return {
    ...listFiles(root, locate(folder)),
    outside: new Set(),
    text: (path) => cleanText(readText(shown(path), MOST_TEXT_BYTES)),
    bytes(path) {
      try {
        if (statSync(join(root, path)).size <= MOST_DATA_BYTES) return readFileSync(join(root, path));
      } catch (error) {
        throw new UsageError(`${shown(path)} cannot be read: ${(error as NodeJS.ErrnoException).code}.`);
      }
      throw new UsageError(`${shown(path)}: a file that a program opens may be ${MOST_DATA_BYTES >> 20} MB.`);
    },
    shown,
    locate,
  };
}

/** A program asks for a file at once, so all are unpacked first. */
export async function zipRoot(zip: string, files: Incoming[]): Promise<CppRoot> {
  const contents = new Map<string, Uint8Array>();
  for (const { path, read } of files.filter(
    (file) => joinPath('', file.path) === file.path && !leavesRoot(file.path),
  )) {
    const blob = await read().catch((error: Error) => {
      throw new UsageError(`${zip}: ${path}: ${error.message}`);
    });
    contents.set(path, new Uint8Array(await blob.arrayBuffer()));
  }
  return {
    paths: [...contents.keys()],
    links: [],
    outside: new Set(),
    text(path) {
      const text = decodeText(contents.get(path)!)?.text;
      if (text === undefined) throw new UsageError(`${zip}: ${path} is not a text file.`);
      return cleanText(text);
    },
    bytes: (path) => contents.get(path)!,
    shown: (path) => path || zip,
    locate: (typed) => joinPath('', typed),
  };
}
