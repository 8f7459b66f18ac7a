// What an editor offers at a place in a sync program. Types are guessed from how a variable was made.

export interface Help {
  name: string;
  signature: string;
  doc: string;
}

export interface ApiIndex {
  globals: Help[];
  /** Each type's members, inherited ones included. */
  types: Record<string, Help[]>;
  /** The fields of all structures. */
  fields: Help[];
}

function typeNamed(index: ApiIndex, name = ''): string | undefined {
  return Object.hasOwn(index.types, name) ? name : undefined;
}

function resultOf(index: ApiIndex, name: string): string | undefined {
  const help = [index.globals, ...Object.values(index.types)]
    .flat()
    .find((candidate) => candidate.name === name);
  return typeNamed(index, help?.signature.match(/: (\w+)$/)?.[1]);
}

function typeOf(index: ApiIndex, text: string, name: string): string | undefined {
  const known = typeNamed(index, name) ?? resultOf(index, name);
  if (known) return known;
  const [, annotation, value = ''] =
    new RegExp(String.raw`\b${name}\s*(?::\s*(\w+)|=([^;]*))`).exec(text) ?? [];
  const words = annotation ? [annotation] : Array.from(value.matchAll(/(\w+)\s*\(/g), ([, word]) => word);
  return words.map((word) => typeNamed(index, word) ?? resultOf(index, word)).find(Boolean);
}

/** The names that may start at `offset`. After a dot on something unknown, that is every type's members. */
export function candidatesAt(index: ApiIndex, text: string, offset: number): Help[] {
  const before = text.slice(Math.max(0, offset - 200), offset);
  if (!/(?<!\.\.)\.\s*$/.test(before))
    return /[{,]\s*$/.test(before) ? [...index.globals, ...index.fields] : index.globals;
  const receiver = /(\w+)(?:\[[^\]]*\]|\([^()]*\))*[?!]?\s*\.\s*$/.exec(before)?.[1];
  if (receiver === 'Math') return [];
  const type = receiver && typeOf(index, text, receiver);
  const members = type ? index.types[type] : Object.values(index.types).flat();
  return [...new Map(members.map((help) => [help.name, help])).values()];
}
