// The one place that stores readers' work. Every read is reactive, so what is derived from it follows other tabs.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { asideKey } from './aside';

export type StorageProblem = 'blocked' | 'full';

export const STORAGE_PROBLEMS: Record<StorageProblem, string> = {
  blocked: 'This browser does not let the page save, so your work lasts only while it stays open.',
  full: 'This browser’s storage is full, so your latest work lasts only while the page stays open.',
};

export function problemOf(error: unknown): StorageProblem {
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

interface Refused {
  text: string | null;
  problem: StorageProblem;
  /** What it was to replace. */
  over: string | null;
}

/** Small texts, by key. A write that the browser refuses is held in memory, and reads as if it had been stored. */
export class Shelf {
  private readonly revision = signal(0);
  private readonly refused = new Map<string, Refused>();
  private readonly texts = new Map<string, ReadonlySignal<string | null>>();

  /** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly backing: () => Backing,
    private readonly onStored?: () => void,
  ) {}

  read(key: string): string | null {
    if (!this.texts.has(key))
      this.texts.set(
        key,
        computed(() => (this.revision.value, this.fetch(key))),
      );
    return this.texts.get(key)!.value;
  }

  entries(prefix: string): [key: string, text: string][] {
    void this.revision.value;
    return [...new Set([...this.storedKeys(), ...this.refused.keys()])].flatMap((key) => {
      const text = key.startsWith(prefix) ? this.fetch(key) : null;
      return text === null ? [] : [[key, text]];
    });
  }

  /** Why something under this prefix is held only in memory. */
  problem(prefix = ''): StorageProblem | undefined {
    void this.revision.value;
    return [...this.refused].find(([key, { text }]) => text !== null && key.startsWith(prefix))?.[1].problem;
  }

  /** Null removes the key. What was refused before is tried again, as there may be room now. */
  write(key: string, text: string | null): void {
    this.spareOtherTabs(key);
    const earlier = [...this.refused].filter(([other]) => other !== key);
    const isNews = text !== null && text !== this.fetch(key);
    this.put(key, text);
    if (isNews && !this.refused.has(key)) this.onStored?.();
    for (const [other, held] of earlier) this.put(other, held.text);
    this.refresh();
  }

  /** Writes over what is stored this instant, which another tab may have changed without this one hearing yet. */
  update(key: string, change: (text: string | null) => string | null): void {
    this.write(key, change(this.fetch(key)));
  }

  /** Keeps a version that is about to give way, where the reader can find it. Gives the function that erases it. */
  setAside(key: string, text: string): () => void {
    const aside = this.freeAside(key);
    this.write(aside, text);
    return () => this.write(aside, null);
  }

  /** Call when another page may have written. */
  refresh(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  /** Where another tab has written since a write was refused here, the older of the two is set aside. */
  private spareOtherTabs(writing: string): void {
    for (const [key, { text, over }] of [...this.refused]) {
      const theirs = this.stored(key);
      if (theirs === over) continue;
      this.refused.delete(key);
      const older = key === writing ? theirs : text;
      if (older !== null) this.put(this.freeAside(key), older);
    }
  }

  private freeAside(key: string): string {
    return asideKey(key, (aside) => this.fetch(aside) !== null);
  }

  private fetch(key: string): string | null {
    return this.refused.has(key) ? this.refused.get(key)!.text : this.stored(key);
  }

  private stored(key: string): string | null {
    try {
      return this.backing().getItem(key);
    } catch {
      return null;
    }
  }

  private storedKeys(): string[] {
    try {
      const backing = this.backing();
      return Array.from({ length: backing.length }, (_, index) => backing.key(index)!);
    } catch {
      return [];
    }
  }

  private put(key: string, text: string | null): void {
    try {
      if (text === null) this.backing().removeItem(key);
      else this.backing().setItem(key, text);
      this.refused.delete(key);
    } catch (error) {
      this.refused.set(key, { text, problem: problemOf(error), over: this.stored(key) });
    }
  }
}
