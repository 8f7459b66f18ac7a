import * as fc from 'fast-check';

function pathsIn(value, path = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, part) });
}

const inherited = fc.constantFrom('__proto__', 'constructor', 'toString', 'length');
const part = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(undefined, -1, 1e308),
  inherited,
  fc.dictionary(inherited, fc.oneof(fc.string(), fc.integer(), fc.array(inherited))),
);

/** A JSON document with one of its parts, at any depth, removed or replaced. */
export const mutationsOf = (document) =>
  fc.tuple(fc.constantFrom(...pathsIn(document)), part).map(([path, part]) => replaced(document, path, part));
