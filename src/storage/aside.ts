// Where a second version of a stored thing is kept, until the reader swaps it in or discards it.

export const PREFIX = 'fenceline:';

const ASIDE = /^fenceline:aside:\d+:/;
/** Where release 0.1.0 set edits aside. */
const REPLACED = /^(fenceline:(?:cell:[^:]+|teach:draft|workbench|packing)):replaced$/;

/** The first such key that is free. */
export function asideKey(key: string, isTaken: (key: string) => boolean): string {
  for (let number = 1; ; number++) {
    const aside = `${PREFIX}aside:${number}:${key.slice(PREFIX.length)}`;
    if (!isTaken(aside)) return aside;
  }
}

/** The key of which this one holds a version: itself, unless it is set aside. */
export function homeOf(key: string): string {
  return key.replace(ASIDE, PREFIX).replace(REPLACED, '$1');
}
