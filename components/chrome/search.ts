import { findPassages, findTerms, type Hit } from './search-index';

function element(tag: string, text: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function excerptOf({ excerpt }: Hit): HTMLElement {
  const parts = new DOMParser().parseFromString(excerpt, 'text/html').body.childNodes;
  const span = element('span', '');
  for (const { nodeName, textContent } of parts) {
    span.append(nodeName === 'MARK' ? element('mark', textContent!) : textContent!);
  }
  return span;
}

function itemOf(hit: Hit): HTMLElement {
  const link = Object.assign(document.createElement('a'), { href: hit.url });
  if (hit.place !== hit.title) link.append(element('span', hit.place, 'label'));
  link.append(element('strong', hit.title), excerptOf(hit));
  const item = element('li', '');
  item.append(link);
  return item;
}

export function startSearch(dialog: HTMLDialogElement): void {
  const input = dialog.querySelector('input')!;
  const status = dialog.querySelector('[role=status]')!;
  const list = dialog.querySelector('ol')!;

  async function search(): Promise<void> {
    const query = input.value.trim();
    const answers = await Promise.allSettled(query ? [findTerms(query), findPassages(query)] : []);
    if (query !== input.value.trim()) return;
    const hits = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    list.replaceChildren(...hits.map(itemOf));
    if (answers.some((answer) => answer.status === 'rejected')) {
      status.textContent = import.meta.env.DEV
        ? 'Only the glossary is searched here: the build makes the full index.'
        : 'The index could not be loaded. Check your connection and reload the page.';
    } else if (hits.length > 0) {
      status.textContent = hits.length === 1 ? '1 result' : `${hits.length} results`;
    } else {
      status.textContent = query && `Nothing found for “${query}”.`;
    }
  }

  input.addEventListener('input', search);
  dialog.addEventListener('keydown', (event) => {
    // An input method uses these keys to pick characters.
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll('a')];
    const at = stops.indexOf(event.target as HTMLInputElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
  void search();
}
