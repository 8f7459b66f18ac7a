import { savePreference } from './preferences';

const EVENT = 'fenceline:pause';

/** The header's switch. It starts on for readers who ask for reduced motion. */
export function isPaused(): boolean {
  return document.documentElement.hasAttribute('data-paused');
}

export function setPaused(paused: boolean): void {
  document.documentElement.toggleAttribute('data-paused', paused);
  savePreference('paused', String(paused));
  document.dispatchEvent(new Event(EVENT));
}

export function onPauseChange(listener: () => void, options?: AddEventListenerOptions): void {
  document.addEventListener(EVENT, listener, options);
}
