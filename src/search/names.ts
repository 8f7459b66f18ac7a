// Finds an API name, a constant or a rule, written as a program or a message would have it.
import { href } from '../site/href';
import type { Named } from './name-index';
import { excerptOf, type Hit } from './hit';

export interface NameQuery {
  name: string;
  /** The interface or the object before `::`, `->` or a dot. */
  prefix?: string;
  /** It could not be a word of English. */
  isCode: boolean;
}

const MOST_SIMILAR = 5;
const SHORTEST_PART = 3;
const CALL = /^(?:.*?(\w+)(?:\[\w*\]|\(\))?(?:::|->|\.))?(#?\w+)(?:\(.*|;)?$/;
const CODE = /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|_|::|->|\(|^#/;
const DIRECTX = /^[ci]?(d3d|dxgi)\w{3}/i;
const INTERFACE = /^i(d3d|dxgi)/i;

const PLACES: Record<Named['kind'], string> = {
  object: 'API reference',
  member: 'API reference',
  global: 'API reference',
  structure: 'API reference · Structure',
  enumeration: 'API reference · Enumeration',
  constant: 'API reference · Constant',
  uncovered: 'API reference · Not covered',
  rule: 'Rule',
};

export function parseName(query: string): NameQuery | undefined {
  // A message gives a rule with its number.
  const written = query.replace(/^#\d+:? +(?=\w)| +#\d+$/, '');
  const [, prefix, name] = (!/^[^(]*\s/.test(written) && CALL.exec(written)) || [];
  return name ? { name, prefix, isCode: CODE.test(written) || DIRECTX.test(written) } : undefined;
}

/** Case aside, every version of an interface is the same name. */
function keyOf(name: string): string {
  return (INTERFACE.test(name) ? name.replace(/\d+$/, '') : name).toLowerCase();
}

/** How well a variable's name, such as `m_copyQueue`, tells that it holds an `owner`. Its last noun decides. */
function resemblance(variable: string, owner: string): number {
  const noun = /[A-Z][a-z]+(?=\d*$)/.exec(owner)?.[0] ?? owner;
  return variable.toLowerCase().lastIndexOf(noun.toLowerCase());
}

function membersOf(prefix: string, namesakes: Named[]): Named[] {
  const ownersOf = ({ owner, heirs = [] }: Named): string[] => (owner ? [owner, ...heirs] : []);
  const own = namesakes.filter((named) => ownersOf(named).some((owner) => keyOf(owner) === keyOf(prefix)));
  if (own.length > 0 || INTERFACE.test(prefix)) return own;
  const scores = namesakes.map((named) =>
    Math.max(-1, ...ownersOf(named).map((owner) => resemblance(prefix, owner))),
  );
  return namesakes.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The entries of this very name, and first those whose case matches too. */
export function entriesFor({ name, prefix }: NameQuery, index: Named[]): Named[] {
  const key = keyOf(name);
  const namesakes = index
    .filter((named) => [named.name, ...(named.aliases ?? [])].some((spelling) => keyOf(spelling) === key))
    .sort((a, b) => Number(b.name === name) - Number(a.name === name));
  return prefix ? membersOf(prefix, namesakes) : namesakes;
}

/** Names that hold this one, the shortest first. A version's number, as in `D3D12_ROOT_PARAMETER1`, is dropped. */
export function similarTo({ name }: NameQuery, index: Named[]): Named[] {
  const part = name.toLowerCase().replace(/(?<=[a-z]{2})\d$/, '');
  return index
    .filter((named) => part.length >= SHORTEST_PART && named.name.toLowerCase().includes(part))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, MOST_SIMILAR);
}

export function entryHit({ name, kind, owner, path, code, about }: Named): Hit {
  const title = owner ? `${owner}::${name}` : name;
  return { url: href(path), place: PLACES[kind], title, isName: true, code, excerpt: excerptOf(about) };
}

export function lessonHits({ lesson }: Named): Hit[] {
  if (!lesson) return [];
  const place = lesson.page === lesson.title ? 'Taught in' : `Taught in · ${lesson.page}`;
  return [{ url: href(lesson.path), place, title: lesson.title, excerpt: [] }];
}
