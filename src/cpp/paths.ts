// Paths from a project's root, as Windows programs and build files write them.

const ABSOLUTE = /^([\\/]|[a-z]:)/i;

/** Unlike `normalPath`, it keeps what leads out of the root, for `leavesRoot` to tell. */
export function joinPath(folder: string, path: string): string {
  if (ABSOLUTE.test(path)) return path;
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.normalize('NFC').split(/[\\/]/))
    if (part === '..' && (parts.at(-1) ?? '..') !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  return parts.join('/');
}

export const leavesRoot = (path: string): boolean => /^\.\.(\/|$)/.test(path) || ABSOLUTE.test(path);

export const nameOf = (path: string): string => path.split(/[\\/]/).at(-1)!;
export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]*$/, '');

/** The rest of a path that lies under the folder, in any case. */
export function pathUnder(folder: string, path: string): string | undefined {
  if (!folder) return leavesRoot(path) ? undefined : path;
  return `${path}/`.toLowerCase().startsWith(`${folder.toLowerCase()}/`)
    ? path.slice(folder.length + 1)
    : undefined;
}

/** The folder and those above it, up to the root. */
export function foldersUp(folder: string): string[] {
  return folder ? [folder, ...foldersUp(joinPath(folder, '..'))] : [''];
}

export const hasWildcard = (path: string): boolean => /[*?]/.test(path);

/** `**` stands for any folders, and `*` and `?` for a part of one name. */
export function matcherOf(pattern: string): (path: string) => boolean {
  const source = pattern.replace(/(?:\*\*\/)+|\*+(?:\.\*$)?|\W/g, (part) =>
    part.endsWith('*/') ? '(?:.*/)?' : part[0] === '*' ? '[^/]*' : part === '?' ? '[^/]' : `\\${part}`,
  );
  const whole = new RegExp(`^${source}$`, 'i');
  return (path) => whole.test(path);
}

/** The folder that a pattern's matches all lie under. */
export const fixedFolderOf = (pattern: string): string => pattern.replace(/\/?[^/]*[*?].*/, '');
