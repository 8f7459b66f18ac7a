// Read before the first paint by restore-preferences.js, which must use the same keys.
type Preference = 'theme' | 'paused';

export function savePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`fenceline:${name}`, value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}
