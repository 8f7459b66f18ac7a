// Values in D3D's layouts, read and written through flat arrays of words or rows.
import { type Expr, plainVariable } from '../ir';
import { type Packing, ROW_BYTES, storedVectors, strideOf, structLayout } from '../layout';
import { matrix, type Numeric, partsOf, range, type Type, withScalar } from '../types';
import type { Bound } from './bindings';
import { bare, type Body, call, isNativeMatrix, type Module } from './module';
import { watchTraffic } from './audit';
import { assemble, componentsOf, fromBits, partOf, toBits, zero } from './values';

/** All distances are in words. */
export interface Memory {
  array: Pick<Bound, 'name' | 'rows' | 'atomic'>;
  packing: Packing;
  rowMajor: boolean;
  /** Run-time terms of the address: those counted in 16-byte rows, and those counted in words. */
  rowTerms: string[];
  wordTerms: string[];
  offset: number;
  /** Between the components of a vector. More than 1 for a row of a column-major matrix. */
  step: number;
  readGuard?: string;
  writeGuard?: string;
  /** A byte-address view, whose words are checked one by one. */
  wordView?: Bound;
  /** Told the address of each word that is accessed. */
  watch?: (address: string, access: Access) => void;
}

export type Access = 'read' | 'write' | 'atomic';

const ROW_WORDS = ROW_BYTES / 4;
const LONGEST_UNROLLED_ARRAY = 4;

export function wholeOf(array: Memory['array'], packing: Packing, rowMajor: boolean): Memory {
  return { array, packing, rowMajor, rowTerms: [], wordTerms: [], offset: 0, step: 1 };
}

function sum(terms: string[], constant: number): string {
  return (constant || !terms.length ? [...terms, `${constant}u`] : terms).join(' + ');
}

function times(term: string, factor: number): string {
  return factor === 1 ? term : `${term} * ${factor}u`;
}

function guards({ view, unchecked }: Bound, index: string): Pick<Memory, 'readGuard' | 'writeGuard'> {
  const inBuffer = `${index} <= ${view}.w`;
  const inView = `${index} < ${view}.z`;
  return unchecked ? { writeGuard: inBuffer } : { readGuard: inView, writeGuard: `${inView} && ${inBuffer}` };
}

/** Past the view this is what lies beyond it, up to the last element that the buffer holds. */
export function bufferElement(body: Body, bound: Bound, key: Expr, indexText: string): Memory {
  const isInView = body.proven?.views.has(bound) && plainVariable(key) === body.proven.counter;
  const { element, rowMajor } = bound.use.type;
  const index = body.spill(indexText);
  const stride = bound.rows ? element.size / ROW_WORDS : element.size;
  const start = body.spill(
    `${bound.view}.x + ${times(isInView ? index : `min(${index}, ${bound.view}.w)`, stride)}`,
  );
  return {
    ...wholeOf(bound, 'tight', rowMajor),
    [bound.rows ? 'rowTerms' : 'wordTerms']: [start],
    ...(isInView ? {} : guards(bound, index)),
    watch: watchTraffic(body, 'buffer'),
  };
}

export function byteAddress(body: Body, bound: Bound, address: string): Memory {
  return {
    ...wholeOf(bound, 'tight', false),
    wordTerms: [body.spill(`${body.spill(address)} / 4u`)],
    wordView: bound,
    watch: watchTraffic(body, 'buffer'),
  };
}

/** The distances between a matrix's rows and between its columns. */
function matrixSteps({ packing, rowMajor }: Memory, type: Numeric): [number, number] {
  const major = packing === 'cbuffer' ? ROW_WORDS : storedVectors(type, rowMajor).length;
  return rowMajor ? [major, 1] : [1, major];
}

/** A run-time `index` is a u32. */
export function memoryPart(memory: Memory, type: Type, index: number | string): Memory {
  const { packing, rowMajor, offset } = memory;
  if (type.kind === 'struct') {
    const fieldOffset = structLayout(type, packing).offsets[index as number] / 4;
    return { ...memory, offset: offset + fieldOffset, rowMajor: type.fields[index as number].rowMajor };
  }
  let [stride, step] = [memory.step, 1];
  if (type.kind === 'array') stride = strideOf(type.element, packing, rowMajor) / 4;
  else if ((type as Numeric).matrix) [stride, step] = matrixSteps(memory, type as Numeric);
  if (typeof index === 'number') return { ...memory, step, offset: offset + index * stride };
  return memory.array.rows && stride % ROW_WORDS === 0
    ? { ...memory, step, rowTerms: [...memory.rowTerms, times(index, stride / ROW_WORDS)] }
    : { ...memory, step, wordTerms: [...memory.wordTerms, times(index, stride)] };
}

/** Where each component of a scalar, vector or matrix lies. */
export function componentOffsets(memory: Memory, type: Numeric): number[] {
  const [down, across] = type.matrix ? matrixSteps(memory, type) : [0, memory.step];
  return range(type.size).map(
    (k) => memory.offset + Math.floor(k / type.columns) * down + (k % type.columns) * across,
  );
}

export function wordAt(
  memory: Memory,
  offset: number,
): { reference: string } & Pick<Memory, 'readGuard' | 'writeGuard'> {
  const { array, rowTerms, wordTerms, wordView } = memory;
  const word = sum(wordTerms, offset);
  if (wordView) {
    return {
      reference: `${array.name}[${wordView.view}.x + min(${word}, ${wordView.view}.w)]`,
      ...guards(wordView, word),
    };
  }
  if (!array.rows) return { reference: `${array.name}[${word}]` };
  if (wordTerms.length)
    return { reference: `${array.name}[${sum([...rowTerms, `(${word}) / 4u`], 0)}][(${word}) % 4u]` };
  return {
    reference: `${array.name}[${sum(rowTerms, Math.floor(offset / ROW_WORDS))}].${'xyzw'[offset % ROW_WORDS]}`,
  };
}

/** Then every access must be made just where the source makes it. */
export function watchesMemory({ plan: { instrument } }: Module): boolean {
  return instrument?.kind === 'races' || instrument?.kind === 'audit';
}

export function noteAccess({ watch, wordTerms }: Memory, offset: number, access: Access): void {
  watch?.(sum(wordTerms, offset), access);
}

/** The one row that `offsets` fill, if they do. */
function wholeRow(memory: Memory, offsets: number[]): string | undefined {
  const fills = offsets.length === ROW_WORDS && offsets.every((offset, k) => offset === offsets[0] + k);
  if (!fills || offsets[0] % ROW_WORDS || !memory.array.rows || memory.wordTerms.length) return undefined;
  return wordAt(memory, offsets[0]).reference.slice(0, -2);
}

export function loadComponents(body: Body, memory: Memory, type: Numeric, offsets: number[]): string {
  const { module } = body;
  const words = offsets.map((offset) => {
    const { reference, readGuard } = wordAt(memory, offset);
    noteAccess(memory, offset, 'read');
    const word = memory.array.atomic ? `atomicLoad(&${reference})` : reference;
    return readGuard ? `select(0u, ${word}, ${readGuard})` : word;
  });
  const bits = wholeRow(memory, offsets) ?? assemble(module, withScalar(type, 'uint'), words);
  const value = fromBits(module, bits, type);
  body.spend(value.length);
  return memory.readGuard ? `select(${zero(module, type)}, ${value}, ${memory.readGuard})` : value;
}

export function guarded(body: Body, guard: string | undefined, write: () => void): void {
  if (guard) body.block(`if (${guard})`, write);
  else write();
}

export function storeComponents(
  body: Body,
  memory: Memory,
  type: Numeric,
  offsets: number[],
  value: string,
): void {
  const bits = body.spill(toBits(body.module, value, type));
  const row = wholeRow(memory, offsets);
  guarded(body, memory.writeGuard, () => {
    for (const offset of offsets) noteAccess(memory, offset, 'write');
    if (row) return body.line(`${row} = ${bits};`);
    componentsOf(bits, type).forEach((word, k) => {
      const { reference, writeGuard } = wordAt(memory, offsets[k]);
      guarded(body, writeGuard, () =>
        body.line(memory.array.atomic ? `atomicStore(&${reference}, ${word});` : `${reference} = ${word};`),
      );
    });
  });
}

function forEachElement(body: Body, length: number, write: (index: string) => void): void {
  const index = `k${body.temporary()}`;
  body.block(`for (var ${index} = 0u; ${index} < ${length}u; ${index}++)`, () => write(index));
}

export function load(body: Body, memory: Memory, type: Type): string {
  if (type.kind === 'numeric' && !type.matrix)
    return loadComponents(body, memory, type, componentOffsets(memory, type));
  if (type.kind === 'numeric' && isNativeMatrix(type) && !memory.rowMajor) {
    return `transpose(${load(body, { ...memory, rowMajor: true }, matrix('float', type.columns, type.rows))})`;
  }
  if (type.kind === 'array' && type.length > LONGEST_UNROLLED_ARRAY) {
    const copy = body.variable(type);
    forEachElement(body, type.length, (index) => {
      body.line(`${copy}[${index}] = ${bare(load(body, memoryPart(memory, type, index), type.element))};`);
    });
    return copy;
  }
  const parts = partsOf(type).map((part, index) => load(body, memoryPart(memory, type, index), part));
  return call(body.module.type(type), parts);
}

export function store(body: Body, memory: Memory, type: Type, value: string): void {
  if (type.kind === 'numeric' && !type.matrix)
    return storeComponents(body, memory, type, componentOffsets(memory, type), value);
  const held = body.spill(value);
  const inside = { ...memory, writeGuard: undefined };
  const storePart = (part: Type, index: number | string): void =>
    store(body, memoryPart(inside, type, index), part, partOf(held, type, index));
  guarded(body, memory.writeGuard, () => {
    if (type.kind !== 'array' || type.length <= LONGEST_UNROLLED_ARRAY) partsOf(type).forEach(storePart);
    else forEachElement(body, type.length, (index) => storePart(type.element, index));
  });
}
