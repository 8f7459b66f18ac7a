import { createContext, render, type ComponentType } from 'preact';
import type { LazyElement } from './lazy-element';
import { earlyInput } from './early-input';

/** An island's own element, which knows whether it is seen and playing. There is none while the page is built. */
export const Host = createContext<LazyElement | undefined>(undefined);

/** Rendering, unlike hydrating, also mends the attributes that saved work makes differ from the built page's. */
export function mountIsland<Props>(host: LazyElement, View: ComponentType<Props>): void {
  const repeatInput = earlyInput(host);
  render(
    <Host.Provider value={host}>
      <View {...JSON.parse(host.dataset.props ?? '{}')} />
    </Host.Provider>,
    host,
  );
  repeatInput();
}
