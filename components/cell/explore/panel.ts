// The strip in which "Find a race" and "Be the scheduler" take turns.
import './explore.css';
import { button, el, fill } from '../dom';
import type { LiveCell } from '../live-cell';

export interface Panel {
  tools: HTMLElement;
  status: HTMLElement;
  body: HTMLElement;
  /** Aborted when the panel closes, or another takes its place. */
  signal: AbortSignal;
  close(): void;
}

const openPanels = new WeakMap<LiveCell, AbortController>();

export function openPanel(live: LiveCell, title: string): Panel {
  const element = live.part('explorer');
  openPanels.get(live)?.abort();
  const controller = new AbortController();
  openPanels.set(live, controller);
  live.signal.addEventListener('abort', () => controller.abort(), { signal: controller.signal });

  const close = (): void => {
    if (element.contains(document.activeElement))
      live.host.querySelector('summary')!.focus({ preventScroll: true });
    controller.abort();
    element.hidden = true;
    if (live.strategy.kind !== 'timed') void live.start({ kind: 'timed' });
  };
  const [tools, status, body] = [
    el('div', { class: 'explore-tools' }),
    el('p', { role: 'status' }),
    el('div', { class: 'explore-body', tabindex: 0, role: 'group', 'aria-label': title }),
  ];
  const heading = el('b', { tabindex: -1 }, title);
  fill(
    element,
    el(
      'div',
      { class: 'explore-head' },
      heading,
      status,
      tools,
      button('Close', close, { class: 'button quiet' }),
    ),
    body,
  );
  element.hidden = false;
  if (live.host.contains(document.activeElement)) heading.focus();
  return { tools, status, body, signal: controller.signal, close };
}
