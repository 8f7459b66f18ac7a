import type { GlossaryRecord } from '../../src/pages/glossary.json';
import { href } from '../../src/site/href';

export interface Hit {
  url: string;
  /** The page or list that the hit is in. */
  place: string;
  title: string;
  /** Plain text, with `<mark>` around each match and any other `<` escaped. */
  excerpt: string;
}

interface PagefindPage {
  meta: { title: string };
  sub_results: { title: string; url: string; excerpt: string; locations: number[] }[];
}

interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const MOST_TERMS = 3;
const MOST_PAGES = 8;
const SECTIONS_PER_PAGE = 2;

let glossary: GlossaryRecord[] | undefined;

/** Matches any part of a name: Chinese has no spaces for a word index to split at. */
export async function findTerms(query: string): Promise<Hit[]> {
  glossary ??= (await (await fetch(href('/glossary.json'))).json()) as GlossaryRecord[];
  // Entries are in the singular.
  const wanted = query.toLowerCase().replace(/(?<=\w{3})s$/, '');
  return glossary
    .filter(
      ({ term, chinese }) => term.toLowerCase().includes(wanted) || chinese.toLowerCase().includes(wanted),
    )
    .sort((a, b) => a.term.length - b.term.length)
    .slice(0, MOST_TERMS)
    .map(({ id, term, chinese, definition }) => ({
      url: href(`/glossary/#${id}`),
      place: 'Glossary',
      title: `${term} · ${chinese}`,
      excerpt: definition.replaceAll('`', ''),
    }));
}

export async function findPassages(query: string): Promise<Hit[]> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('/pagefind/pagefind.js'));
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  return pages.flatMap(({ meta, sub_results }) =>
    sub_results
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, SECTIONS_PER_PAGE)
      .map(({ url, title, excerpt }) => ({ url, title, excerpt, place: meta.title })),
  );
}
