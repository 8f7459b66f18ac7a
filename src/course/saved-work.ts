// A student's work on one exercise, with its history. Small, since the catalogue and the chapters load it.

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

export interface Snapshot {
  at: string;
  text: string;
  note: string;
}

export interface Work {
  version: 1;
  /** Of the exercise, when the text was last changed. */
  revision: string;
  /** Absent until the student types. */
  text?: string;
  history: Snapshot[];
  hintsShown: number;
  /** The checks that `text` passed, if it has been checked since it last changed. */
  passed?: string[];
  /** Some answer has passed every check. */
  solved: boolean;
}

export const WORK_PREFIX = 'fenceline:work:';
/** Work in the chapters. */
export const BOOK_SCOPE = 'book';

const HISTORY_ENTRIES = 30;
/** Browsers give a site about five million characters in all. */
const HISTORY_CHARACTERS = 40_000;

export function assignmentScope(id: string): string {
  return `@${id}`;
}

export function workKey(scope: string, exercise: string): string {
  return `${WORK_PREFIX}${scope}:${exercise}`;
}

function isSnapshot(value: Partial<Snapshot> | null): boolean {
  return [value?.at, value?.text, value?.note].every((field) => typeof field === 'string');
}

/** What cannot be read, damaged or from a later version, stays in the history as text. */
export function parseWork(stored: string | null): Work {
  const blank: Work = { version: 1, revision: '', history: [], hintsShown: 0, solved: false };
  if (stored === null) return blank;
  try {
    const work = JSON.parse(stored) as Work;
    if (work.version === 1 && typeof (work.text ?? '') === 'string' && work.history.every(isSnapshot)) {
      return { ...blank, ...work };
    }
  } catch {
    // Kept below.
  }
  return { ...blank, history: [{ at: new Date(0).toISOString(), text: stored, note: 'Could not be read' }] };
}

/** Newest first, each text once. The newest few stay whatever their size. */
function withSnapshots(history: Snapshot[], added: Snapshot[]): Snapshot[] {
  const seen = new Set<string>();
  let characters = 0;
  return [...added, ...history]
    .sort((a, b) => b.at.localeCompare(a.at))
    .filter(({ text }) => text.trim() && !seen.has(text) && seen.add(text))
    .filter(({ text }, index) => (characters += text.length) <= HISTORY_CHARACTERS || index < 5)
    .slice(0, HISTORY_ENTRIES);
}

/** The incoming text becomes the answer, and the one that it replaces goes into the history. */
export function mergeWork(mine: Work, incoming: Work, at: string): Work {
  const replaced = incoming.text !== undefined && mine.text !== undefined && mine.text !== incoming.text;
  const before = replaced ? [{ at, text: mine.text!, note: 'Before an import' }] : [];
  return {
    ...(incoming.text === undefined ? mine : incoming),
    history: withSnapshots(mine.history, [...before, ...incoming.history]),
    hintsShown: Math.max(mine.hintsShown, incoming.hintsShown),
    solved: mine.solved || incoming.solved,
  };
}

/** Holds the work in memory, and writes every change through to the store if the store lets it. */
export class SavedWork {
  work: Work;
  /** False after a write that the store refused. */
  kept = true;
  private stored: string | null;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    readonly key: string,
    private readonly revision: string,
    private readonly now = (): string => new Date().toISOString(),
  ) {
    this.stored = store.getItem(key);
    this.work = parseWork(this.stored);
  }

  /** The exercise has changed since this text was written. */
  get outdated(): boolean {
    return this.work.text !== undefined && this.work.revision !== this.revision;
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  type(text: string): void {
    if (text === this.work.text) return;
    const last = Date.parse(this.work.history[0]?.at ?? '') || 0;
    const fiveMinutes = 300_000;
    // A keystroke that removes most of the text may be a slip.
    const gutted = text.length < (this.work.text?.length ?? 0) / 2 - 20;
    if (gutted || Date.parse(this.now()) - last > fiveMinutes) this.snapshot('While typing');
    this.update({ text, revision: this.revision, passed: undefined });
  }

  /** Puts another text in place of the student's, which goes into the history. */
  replace(text: string, note: string): void {
    this.snapshot(note);
    this.update({ text, revision: this.revision, passed: undefined });
  }

  checked(text: string, passed: string[], solved: boolean, note: string): void {
    this.snapshot(note, text);
    this.update({ solved: solved || this.work.solved, ...(text === this.work.text && { passed }) });
  }

  showHint(): void {
    this.update({ hintsShown: this.work.hintsShown + 1 });
  }

  /** Takes over what another tab has saved. */
  reload(): void {
    const stored = this.store.getItem(this.key);
    if (stored === this.stored) return;
    this.stored = stored;
    this.work = this.kept ? parseWork(stored) : mergeWork(parseWork(stored), this.work, this.now());
    for (const listener of this.listeners) listener();
  }

  private snapshot(note: string, text = this.work.text ?? ''): void {
    this.work = { ...this.work, history: withSnapshots(this.work.history, [{ at: this.now(), text, note }]) };
  }

  private update(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    const stored = this.store.getItem(this.key);
    if (stored !== this.stored) this.work = mergeWork(parseWork(stored), this.work, this.now());
    // When the store is nearly full, the answer matters more than its history.
    this.kept = [this.work, { ...this.work, history: this.work.history.slice(0, 1) }].some((work) =>
      this.write(work),
    );
    for (const listener of this.listeners) listener();
  }

  private write(work: Work): boolean {
    try {
      const text = JSON.stringify(work);
      this.store.setItem(this.key, text);
      this.stored = text;
      return true;
    } catch {
      return false;
    }
  }
}
