import { el } from '../dom';
import { prose } from '../messages';

/** What completion and hover show of a name, in either language. */
export function helpCard(signature?: string, doc?: string): HTMLElement {
  return el(
    'div',
    { class: 'cm-help' },
    signature && el('pre', {}, signature),
    doc && el('p', {}, ...prose(doc)),
  );
}
