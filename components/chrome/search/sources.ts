// The built site's indexes, each fetched when it is first needed, and again if that failed.
import { href } from '../../../src/site/href';
import { siteAnswers } from '../../ui/load-failure';
import type { Hit } from '../../../src/search/hit';
import type { Sources } from '../../../src/search/search';

interface PagefindSection {
  title: string;
  url: string;
  /** Text with `<mark>` around each match, and any other `<` escaped. */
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
  destroy(): Promise<void>;
}

const MOST_PAGES = 8;
const SECTIONS_PER_PAGE = 2;
/** By default a short rule's page outranks the chapter on its subject. */
const RANKING = { pageLength: 0.35 };

function fetchedOnce<T>(path: string): () => Promise<T> {
  let json: Promise<T> | undefined;
  return () =>
    (json ??= fetch(href(path))
      .then((response) => response.json())
      .catch((error) => {
        json = undefined;
        throw error;
      }));
}

async function pagesFor(query: string): Promise<PagefindPage[]> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('/pagefind/pagefind.js'));
  try {
    await pagefind.options({ ranking: RANKING });
    const { results } = await pagefind.search(query);
    // Pagefind takes a piece of its index that did not arrive for an empty one.
    if (results.length === 0 && !(await siteAnswers())) throw new Error('The site does not answer.');
    return await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  } catch (error) {
    // Or it would remember what failed.
    await pagefind.destroy();
    throw error;
  }
}

function hitOf({ url, title, excerpt }: PagefindSection, place: string): Hit {
  const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
  const parts = Array.from(childNodes, (node) => ({
    text: node.textContent!,
    marked: node.nodeName === 'MARK',
  }));
  return { url, place, title, excerpt: parts };
}

function weightOf(section: PagefindSection): number {
  return section.weighted_locations.reduce((sum, { weight }) => sum + weight, 0);
}

export const SITE_SOURCES: Sources = {
  names: fetchedOnce('/names.json'),
  glossary: fetchedOnce('/glossary.json'),
  async passages(query, verbatim) {
    // Pagefind shortens a word that it lacks until something matches.
    const holds = (text: string): boolean => !verbatim || text.toLowerCase().includes(query.toLowerCase());
    // Only the build makes this index.
    const pages = import.meta.env.DEV ? [] : await pagesFor(query);
    return pages.flatMap(({ meta, sub_results }) =>
      sub_results
        .toSorted((a, b) => weightOf(b) - weightOf(a))
        .map((section) => hitOf(section, meta.title))
        .filter(({ title, excerpt }) => holds(title + excerpt.map(({ text }) => text).join('')))
        .slice(0, SECTIONS_PER_PAGE),
    );
  },
};
