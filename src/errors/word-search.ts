import type { Entry } from './entry';

const MOST_RESULTS = 5;
const FILLER = new Set(
  'a all an and are at but by d3d12 error for get has have i id in is it its me message my no not of on or the to when with'.split(
    ' ',
  ),
);

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=.{3})(ing|ed|es|e|s)$/, ''));
}

/** The entries that share the most words with the query, if they share at least half. */
export function searchWords(query: string, entries: Entry[]): Entry[] {
  const wanted = [...new Set(wordsOf(query))];
  const scores = entries.map(({ name = '', title, keywords = '' }) => {
    const words = wordsOf(`${name} ${title} ${keywords}`);
    return wanted.filter((start) => words.some((word) => word.startsWith(start))).length;
  });
  const best = Math.max(1, wanted.length / 2, ...scores);
  return entries.filter((_, index) => scores[index] === best).slice(0, MOST_RESULTS);
}
