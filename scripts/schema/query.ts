// What the schema's declarations mean to a sync program.
import type { Declaration, Item, Schema } from './read.ts';

/** Where the calls that several kinds of object have are declared and answered. */
export const SHARED = 'ID3D12Object';

export const isCovered = ({ mark }: Item): boolean => mark === '+' || mark === '~';
export const has = ({ notes }: Item, note: string): boolean => note in notes;
export const prefixOf = ({ name, notes }: Declaration): string => notes.prefix ?? name;
export const methodOf = ({ name }: Declaration): string => name.split('.').at(-1)!;
/** The parameters or fields that a program can give. */
export const givenItems = ({ items }: Declaration): Item[] => items.filter(({ mark }) => mark !== '.');

export function all({ declarations }: Schema, ...kinds: Declaration['kind'][]): Declaration[] {
  return [...declarations.values()].filter(({ kind }) => kinds.includes(kind));
}

/** The kinds of object that a program can hold. */
export function kindsOf(schema: Schema): Declaration[] {
  return all(schema, 'interface').filter((each) => isCovered(each) && !has(each, 'abstract'));
}

function ancestry(schema: Schema, name: string | undefined): string[] {
  const found = schema.declarations.get(name ?? '');
  return found ? [found.name, ...ancestry(schema, found.type), ...ancestry(schema, found.notes.as)] : [];
}

/** An object has the methods of its interface, of those before it and of its later versions. */
export function interfacesOf(schema: Schema, kind: string): string[] {
  const later = all(schema, 'interface').filter(({ name }) => ancestry(schema, name).includes(kind));
  return kind === SHARED ? ancestry(schema, kind) : later.flatMap(({ name }) => ancestry(schema, name));
}

export function callsOf(schema: Schema, kind: string): Declaration[] {
  const owners = interfacesOf(schema, kind);
  return all(schema, 'call').filter(({ name }) =>
    kind === 'globals' ? !name.includes('.') : owners.includes(name.split('.')[0]),
  );
}

export interface Shape {
  /** A declaration's name, or a type of C. */
  name: string;
  declaration?: Declaration;
  /** The first name on the way there that has a description. */
  documented?: Declaration;
  pointer: boolean;
  /** Of a fixed array. */
  length?: number;
}

/** What a program gives for an item, past aliases and `as`. */
export function shapeOf(schema: Schema, { type, notes }: Pick<Item, 'type' | 'notes'>): Shape {
  const [name] = /\w+/.exec((notes.as ?? type).replace('const ', ''))!;
  const isText = /^LPCW?STR$/.test(name);
  const length = isText ? undefined : Number(/\[(\d+)\]/.exec(type)?.[1]) || undefined;
  const pointer = /[*[]|^LPCW?STR$/.test(type) || type === '';
  const declaration = schema.declarations.get(name);
  const stands = declaration?.kind === 'type' || (declaration?.kind === 'struct' && has(declaration, 'as'));
  if (!stands) return { name, declaration, pointer, length };
  const inner = shapeOf(schema, declaration);
  return { ...inner, documented: declaration.doc ? declaration : inner.documented, pointer, length };
}

/** The structures and enumerations that covered parameters and fields lead to, each after those that it holds. */
export function typesUsedBy(schema: Schema, users: Declaration[]): Declaration[] {
  const found = new Set<Declaration>();
  function visit(user: Declaration): void {
    for (const item of user.items.filter(isCovered)) {
      const { declaration } = shapeOf(schema, item);
      if (!declaration || declaration.kind === 'interface' || found.has(declaration)) continue;
      if (declaration.kind === 'struct') visit(declaration);
      found.add(declaration);
    }
  }
  users.forEach(visit);
  return [...found];
}

export interface Constant extends Item {
  enumeration?: Declaration;
}

/** Under their whole names. */
export function constantsOf(schema: Schema): Constant[] {
  const members = all(schema, 'enum', 'flags').flatMap((enumeration) =>
    givenItems(enumeration).map((item) => ({
      ...item,
      name: has(item, 'unprefixed') ? item.name : `${prefixOf(enumeration)}_${item.name}`,
      enumeration,
    })),
  );
  return [...members, ...all(schema, 'const')];
}

/** The enumerations that every page has. */
export function coreEnumerations(schema: Schema): Declaration[] {
  const calls = all(schema, 'call').filter((call) => isCovered(call) && !call.family.lazy);
  const used = typesUsedBy(schema, calls);
  return all(schema, 'enum', 'flags').filter(
    (each) => used.includes(each) || (!each.family.lazy && each.items.some(isCovered)),
  );
}
