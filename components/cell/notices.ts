// Short messages that lie over the foot of a cell, so that they move nothing.
import { button, el } from './dom';

export interface Notice {
  /** A notice replaces the last one on its topic. */
  topic?: string;
  /** Choosing one closes the notice. */
  actions?: Record<string, () => void>;
  content?: Node;
}

export function showNotice(
  parent: HTMLElement,
  text: string,
  { topic = '', actions = {}, content }: Notice = {},
): HTMLElement {
  parent.querySelector(`[data-topic="${topic}"]`)?.remove();
  const notice = el('div', { class: 'cell-notice', 'data-topic': topic }, el('p', {}, text), content);
  for (const [label, act] of Object.entries<(() => void) | undefined>({ ...actions, Close: undefined })) {
    const choose = (): void => {
      // The focus would otherwise fall back to the top of the page.
      if (notice.contains(document.activeElement))
        parent.closest('live-cell')?.querySelector('summary')?.focus({ preventScroll: true });
      notice.remove();
      act?.();
    };
    notice.append(button(label, choose, { class: act ? 'button' : 'button quiet' }));
  }
  parent.append(notice);
  return notice;
}
