// The images and models on disk that a program or a notebook means. Only those that it uses are ever read.
import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { linkedPath } from '../project/assets';
import { isModel } from '../project/files';
import { isAttachedKind, isLitter } from '../project/importing';
import { LIMITS } from '../project/names';
import { linksOf, openGltf } from '../project/readers/gltf-file';
import { reading } from '../images/refusal';
import { normalPath, pathsFor } from '../text/paths';
import { UsageError } from './output';

export type Readers = Record<string, () => Promise<Blob>>;

/** A program may lie in a home folder. */
const MOST_ENTRIES = 20_000;

/** The files under a folder, nearest first, by their paths from it. Links to folders are not followed. */
export function pathsUnder(folder: string): string[] {
  const [folders, paths] = [[''], [] as string[]];
  for (const inner of folders) {
    if (paths.length + folders.length > MOST_ENTRIES) break;
    try {
      for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
        const path = inner + entry.name;
        if (isLitter(path)) continue;
        if (entry.isDirectory()) folders.push(`${path}/`);
        else if (entry.isFile() || (entry.isSymbolicLink() && isFile(join(folder, path)))) paths.push(path);
      }
    } catch (error) {
      if (!inner) throw error;
    }
  }
  return paths;
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

export function attachmentsUnder(folder: string): Readers {
  const paths = pathsUnder(folder).filter(isAttachedKind);
  return Object.fromEntries(
    paths.map((path) => [path.normalize('NFC'), () => openAsBlob(join(folder, path))]),
  );
}

/** The names of images and models that a program has in quotes. One that it builds, as `${name}.png`, is only an ending. */
function quotedIn(source: string): string[] {
  return [...new Set(source.match(/(?<=["'`}])[^"'`}\n\0]{0,200}\.\w{3,4}(?=["'`])/g))]
    .map((name) => name.replaceAll('\\\\', '/'))
    .filter(isAttachedKind);
}

/**
 * `own`, those of `available` that `source` names, and the files of the models among them.
 * With `folder`, a name may also lead out of that, as ../textures/bricks.png does.
 */
export async function usedFiles(
  source: string,
  own: string[],
  available: Readers,
  folder?: string,
): Promise<Record<string, Blob>> {
  const readers = { ...available };
  const reach = (name: string): void => {
    if (folder !== undefined && isFile(join(folder, name)))
      readers[normalPath(name)] = () => openAsBlob(join(folder, name));
  };
  const quoted = quotedIn(source);
  quoted.forEach(reach);
  const wanted = new Set([
    ...own,
    ...quoted.flatMap((name) => {
      const found = pathsFor(name, Object.keys(readers));
      const isBuilt = source.includes(`}${name}`) || (name.startsWith('.') && !name.includes('/'));
      return isBuilt ? Object.keys(readers).filter((path) => path.endsWith(name)) : found;
    }),
  ]);
  const files: Record<string, Blob> = {};
  let room = LIMITS.attachedBytes;
  for (const name of wanted) {
    const blob = (files[name] = await readers[name]());
    if ((room -= blob.size) < 0)
      throw new UsageError(
        `${name}: a program's images and models may be ${LIMITS.attachedBytes >> 20} MB in all.`,
      );
    if (!isModel(name)) continue;
    for (const link of await reading(name, async () =>
      linksOf(openGltf(new Uint8Array(await blob.arrayBuffer())).json),
    )) {
      const written = quoted.find((each) => normalPath(each) === name);
      if (written && isAttachedKind(link)) reach(`${written}/../${link}`);
      const path = linkedPath(name, link, Object.keys(readers));
      if (path) wanted.add(path);
    }
  }
  return files;
}
