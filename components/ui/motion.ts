import { savePreference, watchPreference } from '../../src/storage/preferences';

/** The header's switch. It starts on for readers who ask for reduced motion. */
export function isPaused(): boolean {
  return document.documentElement.hasAttribute('data-paused');
}

export function setPaused(paused: boolean): void {
  document.documentElement.toggleAttribute('data-paused', paused);
  savePreference('paused', String(paused));
}

export function onPauseChange(listener: () => void, options?: { signal: AbortSignal }): void {
  watchPreference('paused', listener, options?.signal);
}
