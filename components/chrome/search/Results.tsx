import { createRef, render, type Ref, type VNode } from 'preact';
import { LoadFailure } from '../../ui/lazy';
import type { Hit } from '../../../src/search/hit';
import { Search, summaryOf } from '../../../src/search/search';
import { SITE_SOURCES } from './sources';

function Result({ url, place, title, isName, code, excerpt }: Hit): VNode {
  return (
    <li>
      <a href={url}>
        {place !== title && <span class="label">{place}</span>}
        <strong class={isName ? 'name' : undefined}>{title}</strong>
        {code && <code>{code}</code>}
        {excerpt.length > 0 && (
          <span>{excerpt.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text))}</span>
        )}
      </a>
    </li>
  );
}

function Results({ search, list }: { search: Search; list: Ref<HTMLOListElement> }): VNode {
  const answer = search.shown.value;
  return (
    <>
      <p role="status">{summaryOf(answer) || null}</p>
      {answer.incomplete && (
        <LoadFailure attempt={async () => !(await search.ask(answer.query)).incomplete} />
      )}
      <ol ref={list} key={answer.query}>
        {answer.hits.map((hit) => (
          <Result key={hit.url} {...hit} />
        ))}
      </ol>
    </>
  );
}

/** The field is the built page's, so that nothing typed before this code came is lost. Returns what Enter does. */
export function showResults(dialog: HTMLDialogElement, field: HTMLInputElement, parent: Element): () => void {
  const search = new Search(SITE_SOURCES);
  const list = createRef<HTMLOListElement>();

  function moveFocus(by: number): void {
    const stops = [field, ...list.current!.getElementsByTagName('a')];
    stops[stops.findIndex((stop) => stop === document.activeElement) + by]?.focus();
  }

  /** What is on show may still be the answer to fewer letters. */
  async function followFirst(): Promise<void> {
    const [first] = (await search.ask(field.value)).hits;
    if (!first || !dialog.open) return;
    dialog.close();
    location.assign(first.url);
  }

  field.addEventListener('input', () => search.ask(field.value));
  dialog.addEventListener('keydown', (event) => {
    // An input method uses these keys to pick characters.
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') moveFocus(1);
    else if (event.key === 'ArrowUp') moveFocus(-1);
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
  render(<Results {...{ search, list }} />, parent);
  void search.ask(field.value);
  return followFirst;
}
