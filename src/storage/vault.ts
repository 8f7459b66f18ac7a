// The shelf's twin for what is large or binary: a table of IndexedDB, which takes files and typed arrays as they are.
import { signal } from '@preact/signals';
import { clear, createStore, del, entries, get, set, update, type UseStore } from 'idb-keyval';
import { askToPersist } from './persistence';
import { problemOf, type StorageProblem } from './shelf';

export class Vault {
  /** Why the last write was refused. Work goes on without the store. */
  readonly problem = signal<StorageProblem | undefined>(undefined);
  private readonly table: UseStore;
  private readonly tabs: BroadcastChannel;

  constructor(database: string, table: string) {
    this.table = createStore(database, table);
    this.tabs = new BroadcastChannel(`${database}:${table}`);
  }

  async read<T>(key: string): Promise<T | undefined> {
    return this.attempt(() => get<T>(key, this.table)).catch(() => undefined);
  }

  async entries<T>(): Promise<[key: string, value: T][]> {
    return this.attempt(() => entries<string, T>(this.table)).catch(() => []);
  }

  /** Undefined removes the key. */
  write(key: string, value: unknown): Promise<void> {
    if (value === undefined) return this.change(key, () => del(key, this.table));
    return this.change(key, () => set(key, value, this.table).then(askToPersist));
  }

  /** Reads and writes in one transaction, so that no other tab's write falls between. */
  update<T>(key: string, change: (stored: T | undefined) => T): Promise<void> {
    return this.change(key, () => update(key, change, this.table).then(askToPersist));
  }

  clear(): Promise<void> {
    return this.change(undefined, () => clear(this.table));
  }

  /** Tells of another tab's writes. No key means that all is gone. */
  follow(listener: (key: string | undefined) => void, signal?: AbortSignal): void {
    this.tabs.addEventListener('message', ({ data }) => listener(data.key), { signal });
  }

  /** Where IndexedDB is blocked, opening it throws at once. */
  private async attempt<T>(action: () => Promise<T>): Promise<T> {
    return action();
  }

  private async change(key: string | undefined, action: () => Promise<void>): Promise<void> {
    try {
      await action();
      this.problem.value = undefined;
      this.tabs.postMessage({ key });
    } catch (error) {
      this.problem.value = problemOf(error);
    }
  }
}
