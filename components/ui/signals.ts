import { computed, effect, untracked } from '@preact/signals';

/** Calls `react` with what `read` gives, now and whenever that changes. Gives the function that stops it. */
export function watch<T>(read: () => T, react: (value: T) => void | (() => void)): () => void {
  const value = computed(read);
  return effect(() => {
    const now = value.value;
    return untracked(() => react(now));
  });
}

/** Resolves with the first thing that `read` gives. */
export function until<T>(read: () => T | undefined | false): Promise<T> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      const value = read();
      if (value) queueMicrotask(() => (stop(), resolve(value)));
    });
  });
}
