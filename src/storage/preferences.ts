// Read before the first paint by components/chrome/restore-preferences.js, which must use the same keys.
type Preference = 'theme' | 'paused';

export function savePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`fenceline:${name}`, value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}

/** Calls back whether this tab changed the preference or another did. */
export function watchPreference(name: Preference, listener: () => void, signal?: AbortSignal): void {
  const observer = new MutationObserver(() => listener());
  observer.observe(document.documentElement, { attributeFilter: [`data-${name}`] });
  signal?.addEventListener('abort', () => observer.disconnect());
}
