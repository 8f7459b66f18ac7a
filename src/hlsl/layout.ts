// Where D3D puts values in memory, in bytes. A cbuffer is a run of 16-byte rows; other buffers are tight.
import type { CbufferLayout } from './reflection';
import type { Variable } from './ir';
import { MINIMUM_PRECISION, type Numeric, type ObjectType, type Struct, type Type } from './types';

export type Packing = 'cbuffer' | 'tight';

export const ROW_BYTES = 16;

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** A matrix lies in memory as `count` vectors of `length` components: its rows, or its columns. */
export function storedVectors(type: Numeric, rowMajor: boolean): { count: number; length: number } {
  return rowMajor || !type.matrix
    ? { count: type.rows, length: type.columns }
    : { count: type.columns, length: type.rows };
}

export function sizeOf(type: Type, packing: Packing, rowMajor: boolean): number {
  if (packing === 'tight' || !type.size) return 4 * type.size;
  if (type.kind === 'struct') return structLayout(type, packing).size;
  if (type.kind === 'array') {
    const last = sizeOf(type.element, packing, rowMajor);
    return (type.length - 1) * roundUp(last, ROW_BYTES) + last;
  }
  const { count, length } = storedVectors(type as Numeric, rowMajor);
  return (count - 1) * ROW_BYTES + 4 * length;
}

/** The distance between elements of an array. */
export function strideOf(element: Type, packing: Packing, rowMajor: boolean): number {
  return roundUp(sizeOf(element, packing, rowMajor), packing === 'tight' ? 4 : ROW_BYTES);
}

/** The first place at or after `offset` where a cbuffer can hold the value. */
export function placeInCbuffer(offset: number, type: Type, rowMajor: boolean): number {
  const straddles = (offset % ROW_BYTES) + sizeOf(type, 'cbuffer', rowMajor) > ROW_BYTES;
  return straddles || type.kind !== 'numeric' ? roundUp(offset, ROW_BYTES) : offset;
}

interface StructLayout {
  offsets: number[];
  /** To the end of the last value, without padding. */
  size: number;
}

const layouts = { cbuffer: new WeakMap<Struct, StructLayout>(), tight: new WeakMap<Struct, StructLayout>() };

export function structLayout(struct: Struct, packing: Packing): StructLayout {
  let layout = layouts[packing].get(struct);
  if (layout?.offsets.length === struct.fields.length) return layout;
  const ends = struct.fields.map(({ type, rowMajor, offset }) =>
    offset === undefined ? 0 : offset + sizeOf(type, packing, rowMajor),
  );
  // Members that are not placed by hand come after all that are.
  let size = Math.max(0, ...ends);
  let inMinimumRow = false;
  const offsets = struct.fields.map(({ type, rowMajor, offset, modifiers }) => {
    if (offset !== undefined) return offset;
    if (struct.isCbuffer && type.kind !== 'array') {
      // dxc gives the min16 types rows of their own, except within a struct.
      if (inMinimumRow !== modifiers.includes(MINIMUM_PRECISION)) size = roundUp(size, ROW_BYTES);
      inMinimumRow = modifiers.includes(MINIMUM_PRECISION);
    }
    offset = packing === 'tight' ? size : placeInCbuffer(size, type, rowMajor);
    size = offset + sizeOf(type, packing, rowMajor);
    return offset;
  });
  layouts[packing].set(struct, (layout = { offsets, size }));
  return layout;
}

export function cbufferLayout(variable: Variable, type: ObjectType, register: number): CbufferLayout {
  const struct = type.element as Struct;
  const { offsets, size } = structLayout(struct, 'cbuffer');
  return {
    name: variable.name.text,
    register,
    space: variable.register!.space,
    size: roundUp(size, ROW_BYTES),
    members: struct.fields.map(({ name, type, rowMajor }, index) => ({
      name: name.text,
      type: type.kind === 'array' ? type.element.name : type.name,
      offset: offsets[index],
      size: sizeOf(type, 'cbuffer', rowMajor),
      ...(type.kind === 'array' && { arrayLength: type.length }),
    })),
  };
}
