import type { GlossaryRecord } from '../site/glossary';
import { href } from '../site/href';
import { excerptOf, type Hit } from './hit';

export const CHINESE = /\p{Script=Han}/u;

function namesOf({ term, chinese, definition }: GlossaryRecord): string[] {
  const abbreviation = /^[A-Z]{2,}(?=[,:])/.exec(definition) ?? [];
  return [term, ...chinese.split(' / '), ...abbreviation].map((name) => name.toLowerCase());
}

/** Matches any part of a name, the shortest first. Chinese has no spaces, so there a name may be part of the query. */
export function termsFor(query: string, glossary: GlossaryRecord[]): GlossaryRecord[] {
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

export function termHit({ id, term, chinese, definition }: GlossaryRecord): Hit {
  return {
    url: href(`/glossary/#${id}`),
    place: 'Glossary',
    title: `${term} · ${chinese}`,
    excerpt: excerptOf(definition),
  };
}
