// The browser's storage. Where it is blocked, merely naming `localStorage` throws.
import { parseWork, workKey, type Store, type Work } from '../../src/course/saved-work';

export const NOT_KEPT = 'This browser is not keeping your work: its storage is blocked or full.';

export const store: Store = {
  getItem(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem: (key, value) => localStorage.setItem(key, value),
};

export function storedEntries(prefix = ''): [key: string, value: string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** False if the browser refuses. Null removes the key. */
export function keep(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function canKeep(): boolean {
  return keep('fenceline-probe', 'x'.repeat(4000)) && keep('fenceline-probe', null);
}

export function storedWork(scope: string, exercise: string): Work {
  return parseWork(store.getItem(workKey(scope, exercise)));
}
