// The schema's types and interfaces as Clang lays them out for WebAssembly.
import { all, has, methodOf } from './query.ts';
import type { Declaration, Item, Schema } from './read.ts';

export interface CType {
  /** Past aliases. */
  name: string;
  declaration?: Declaration;
  pointers: number;
  /** Of a fixed array, all dimensions together. */
  length?: number;
}

const POINTERS: Record<string, string> = {
  LPCSTR: 'char',
  LPCWSTR: 'WCHAR',
  LPVOID: 'void',
  LPCVOID: 'void',
  HANDLE: 'HANDLE',
  REFIID: 'GUID',
  REFGUID: 'GUID',
  REFCLSID: 'GUID',
};

/** Size and alignment, where they are not 4. */
const SIZES: Record<string, [number, number]> = {
  UINT8: [1, 1],
  INT8: [1, 1],
  BYTE: [1, 1],
  char: [1, 1],
  UINT16: [2, 2],
  UINT64: [8, 8],
  LARGE_INTEGER: [8, 8],
  LUID: [8, 4],
  POINT: [8, 4],
  GUID: [16, 4],
};

export function cTypeOf(schema: Schema, type: string): CType {
  const [written] = /\w+/.exec(type.replace('const ', ''))!;
  const sizes = [...type.matchAll(/\[(\d+)\]/g)].map(([, size]) => Number(size));
  const length = sizes.length > 0 ? sizes.reduce((one, other) => one * other) : undefined;
  const pointers = type.split('*').length - 1 + Number(written in POINTERS);
  const declaration = schema.declarations.get(written);
  if (declaration?.kind === 'type') return { ...cTypeOf(schema, declaration.type), pointers, length };
  return { name: POINTERS[written] ?? written, declaration, pointers, length };
}

const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

export function sizeOf(schema: Schema, { name, declaration, pointers, length = 1 }: CType): [number, number] {
  const layout = !pointers && declaration?.kind === 'struct' && layoutOf(schema, declaration);
  const [size, alignment] = layout ? [layout.size, layout.alignment] : (!pointers && SIZES[name]) || [4, 4];
  return [size * length, alignment];
}

/** Each field alone, or with the others of its union. */
export function fieldGroups({ items }: Declaration): Item[][] {
  const groups: Item[][] = [];
  for (const [index, item] of items.entries())
    if (has(item, 'union') && index > 0 && has(items[index - 1], 'union')) groups.at(-1)!.push(item);
    else groups.push([item]);
  return groups;
}

export function layoutOf(
  schema: Schema,
  struct: Declaration,
): { size: number; alignment: number; offsets: number[] } {
  const offsets: number[] = [];
  let [end, alignment] = [0, 1];
  for (const group of fieldGroups(struct)) {
    const sizes = group.map(({ type }) => sizeOf(schema, cTypeOf(schema, type)));
    const step = Math.max(...sizes.map(([, each]) => each));
    const start = roundUp(end, step);
    offsets.push(...group.map(() => start));
    end = start + roundUp(Math.max(...sizes.map(([size]) => size)), step);
    alignment = Math.max(alignment, step);
  }
  return { size: roundUp(end, alignment), alignment, offsets };
}

/** What carries a value into or out of a function. A struct goes by its address, unless it is one number. */
export function carrierOf(schema: Schema, type: CType): 'void' | 'int' | 'long long' | 'float' | 'address' {
  const { name, declaration, pointers, length } = type;
  if (pointers || length) return 'int';
  if (declaration?.kind === 'struct')
    return declaration.items.length > 1
      ? 'address'
      : carrierOf(schema, cTypeOf(schema, declaration.items[0].type));
  const carriers = { void: 'void', UINT64: 'long long', FLOAT: 'float', LUID: 'address' } as const;
  return carriers[name as keyof typeof carriers] ?? 'int';
}

/** An interface's own, in the order of its vtable. */
export function methodsOf(schema: Schema, owner: string): Declaration[] {
  return all(schema, 'call')
    .filter((call) => call.name === `${owner}.${methodOf(call)}` && has(call, 'slot'))
    .sort((one, other) => Number(one.notes.slot) - Number(other.notes.slot));
}

/** From IUnknown down to this interface. */
export function lineOf(schema: Schema, name: string): Declaration[] {
  const found = schema.declarations.get(name);
  return found ? [...lineOf(schema, found.type), found] : [];
}
