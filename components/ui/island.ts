import type { ComponentType } from 'preact';
import { defineLazy } from './lazy-element';

/** Brings each `<Island tag>` to life as it nears the screen. Until then a page loads none of its code, nor Preact. */
export function defineIsland<Props>(
  tag: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): void {
  defineLazy(tag, async () => {
    const [{ mountIsland }, { default: View }] = await Promise.all([import('./host'), load()]);
    return { default: (host) => mountIsland(host, View) };
  });
}
