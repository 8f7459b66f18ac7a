// Which stored keys are a reader's work, and where a second version of one is set aside.

export const PREFIX = 'fenceline:';
export const HANDOUT_PREFIX = 'fenceline:assignment:';
export const STUDENT_KEY = 'fenceline:student';
export const DRAFT_KEY = 'fenceline:teach:draft';
/** What this browser last put in a file. */
export const EXPORTED_KEY = 'fenceline:exported';

/** These describe a browser, and stay in it. */
const SETTINGS = ['fenceline:theme', 'fenceline:paused', EXPORTED_KEY];
const ASIDE = /^fenceline:aside:\d+:/;

export type Entries = Record<string, string>;

/** Texts from the shelf, and the files that were loaded into cells. */
export interface Belongings {
  entries: Entries;
  files: Record<string, File[]>;
}

export function isWork(key: string): boolean {
  return key.startsWith(PREFIX) && !SETTINGS.includes(key);
}

export function asideKey(key: string, number: number): string {
  return key.replace(PREFIX, `${PREFIX}aside:${number}:`);
}

/** The key of which this one holds a version: itself, unless it is set aside. */
export function homeOf(key: string): string {
  return key.replace(ASIDE, PREFIX);
}
