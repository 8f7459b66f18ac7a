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

interface PagefindSection {
  title: string;
  url: string;
  excerpt: string;
  weighted_locations: { weight: number }[];
}

interface PagefindPage {
  meta: { title: string };
  sub_results: PagefindSection[];
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const MOST_TERMS = 3;
const MOST_PAGES = 8;
const SECTIONS_PER_PAGE = 2;
/** By default a short rule's page outranks the chapter on its subject. */
const RANKING = { pageLength: 0.35 };

let glossary: GlossaryRecord[] | undefined;

const CHINESE = /\p{Script=Han}/u;

function namesOf({ term, chinese, definition }: GlossaryRecord): string[] {
  const abbreviation = /^[A-Z]{2,}(?=[,:])/.exec(definition) ?? [];
  return [term, ...chinese.split(' / '), ...abbreviation].map((name) => name.toLowerCase());
}

/** Matches any part of a name, the shortest first. Chinese has no spaces, so there a name may be part of the query. */
async function termsFor(query: string): Promise<GlossaryRecord[]> {
  glossary ??= (await (await fetch(href('/glossary.json'))).json()) as GlossaryRecord[];
  // Entries are in the singular.
  const wanted = query.toLowerCase().replace(/(?<=\w{3})s$/, '');
  const distance = (name: string): number =>
    name.includes(wanted) || (CHINESE.test(name) && wanted.includes(name))
      ? Math.abs(name.length - wanted.length)
      : Infinity;
  return glossary
    .map((entry) => ({ entry, distance: Math.min(...namesOf(entry).map(distance)) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ entry }) => entry);
}

export async function findTerms(query: string): Promise<Hit[]> {
  return (await termsFor(query)).slice(0, MOST_TERMS).map(({ id, term, chinese, definition }) => ({
    url: href(`/glossary/#${id}`),
    place: 'Glossary',
    title: `${term} · ${chinese}`,
    excerpt: definition.replaceAll('`', ''),
  }));
}

function weightOf(section: PagefindSection): number {
  return section.weighted_locations.reduce((sum, { weight }) => sum + weight, 0);
}

export async function findPassages(query: string): Promise<Hit[]> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('/pagefind/pagefind.js'));
  await pagefind.options({ ranking: RANKING });
  // The pages are in English, so a Chinese name is looked for as its term.
  const [named] = CHINESE.test(query) ? await termsFor(query) : [];
  const { results } = await pagefind.search(named?.term ?? query);
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  return pages.flatMap(({ meta, sub_results }) =>
    sub_results
      .toSorted((a, b) => weightOf(b) - weightOf(a))
      .slice(0, SECTIONS_PER_PAGE)
      .map(({ url, title, excerpt }) => ({ url, title, excerpt, place: meta.title })),
  );
}
