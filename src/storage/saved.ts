// A cell's edits in the browser's storage, as `{ "version": 1, "texts": { TAB: TEXT } }`.
import type { Texts } from '../cell/cell';

const VERSION = 1;

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
export type StorageProblem = 'blocked' | 'full' | 'unreadable';

export const STORAGE_PROBLEMS: Record<StorageProblem, string> = {
  blocked: 'This browser does not let the page save, so your edits last only while it stays open.',
  full: 'This browser’s storage is full, so your latest edits last only while the page stays open.',
  unreadable: 'The edits saved here cannot be read. They are set aside, and not erased.',
};

function parse(raw: string): Texts | undefined {
  try {
    const { version, texts } = JSON.parse(raw);
    const readable = version === VERSION && Object.values(texts).every((text) => typeof text === 'string');
    return readable ? texts : undefined;
  } catch {
    return undefined;
  }
}

export class SavedEdits {
  /** What this page last read or wrote. Anything else under the key is another page's. */
  private seen: string | null = null;

  /** `store` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly store: () => Store,
    readonly key: string,
  ) {}

  load(): { texts: Texts; problem?: StorageProblem } {
    try {
      const raw = this.store().getItem(this.key);
      const texts = raw === null ? {} : parse(raw);
      if (!texts) return { texts: {}, problem: 'unreadable' };
      this.seen = raw;
      return { texts };
    } catch {
      return { texts: {}, problem: 'blocked' };
    }
  }

  /** Saves the edited tabs. What this page has never shown is first set aside under `KEY:replaced`. */
  save(edited: Texts, tabs: string[]): StorageProblem | undefined {
    try {
      const store = this.store();
      const present = store.getItem(this.key);
      if (present !== null && present !== this.seen) store.setItem(`${this.key}:replaced`, present);
      // A later edition of the cell may have dropped a tab; the reader's text for it stays.
      const orphans = Object.entries(parse(present ?? '') ?? {}).filter(([name]) => !tabs.includes(name));
      const texts = { ...Object.fromEntries(orphans), ...edited };
      const raw = Object.keys(texts).length > 0 ? JSON.stringify({ version: VERSION, texts }) : null;
      if (raw === null) store.removeItem(this.key);
      else store.setItem(this.key, raw);
      this.seen = raw;
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
