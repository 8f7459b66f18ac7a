// Finds what `#include` lines mean as Visual C++ would: in any letter case, and with either slash.
import { normalPath } from '../text/paths';
import { joinPath } from './paths';

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)/gm;

/** Gives a file's own path for one in any case, if the project has it. */
export type Find = (path: string) => string | undefined;

export const folderOf = (path: string): string => normalPath(`${path}/..`);

/** Each package of the SDK has its headers in folders of its own. */
export const withoutPackageFolders = (name: string): string =>
  name.replace(/^.*\/(?=d3d|dxgi|dxc|directx|pix)/i, '');

export function finderOf(paths: string[]): Find {
  const byLowerCase = new Map(paths.map((path) => [path.toLowerCase(), path]));
  return (path) => byLowerCase.get(path.toLowerCase());
}

/** The text with each name replaced by what `rename` gives for it, and for the project's file that it means. */
export function mapIncludes(
  text: string,
  folders: { own: string[]; listed: string[] },
  find: Find,
  rename: (name: string, found: string | undefined) => string | undefined,
): string {
  return text.replace(INCLUDE, (whole, head: string, quoted?: string, bracketed?: string) => {
    const name = (quoted ?? bracketed)!;
    const found = [...(quoted ? folders.own : []), ...folders.listed]
      .map((folder) => find(joinPath(folder, name)))
      .find(Boolean);
    const renamed = rename(name, found);
    return renamed ? head + renamed : whole;
  });
}
