// Literals, and taking values apart and putting them together.
import { scalarText } from '../constants';
import {
  partsOf,
  range,
  reshaped,
  type Numeric,
  type Scalar,
  scalarsOf,
  type Type,
  vector,
  withScalar,
} from '../types';
import { type Body, call, fieldName, type Module } from './module';

export interface Value {
  text: string;
  type: Numeric;
}

function floatLiteral(module: Module, value: number): string {
  if (!Number.isFinite(value)) {
    // WGSL refuses a constant that is not finite, so it is made at run time.
    module.helper(
      'float_from_bits',
      () => 'fn float_from_bits(bits: u32) -> f32 { return bitcast<f32>(bits); }',
    );
    return `float_from_bits(0x${Number.isNaN(value) ? '7fc' : value > 0 ? '7f8' : 'ff8'}00000u)`;
  }
  return Object.is(value, -0) ? '-0.0' : scalarText('float', value).replace(/^-?\d+$/, '$&.0');
}

export function scalarLiteral(module: Module, scalar: Scalar, value: number): string {
  if (scalar === 'float') return floatLiteral(module, value);
  if (scalar === 'bool') return `${value !== 0}`;
  if (scalar === 'uint') return `${value >>> 0}u`;
  return value === -0x80000000 ? `i32(${value})` : `${value}i`;
}

export function literal(module: Module, type: Numeric, values: number[]): string {
  const texts = values.map((value) => scalarLiteral(module, type.scalar, value));
  return assemble(module, type, texts);
}

export function zero(module: Module, type: Type): string {
  return `${module.type(type)}()`;
}

/** The text of a field, element, row or component of `text`. */
export function partOf(text: string, type: Type, index: number | string): string {
  if (type.kind === 'struct') return `${text}.${fieldName(type, index as number)}`;
  if (type.kind === 'array' || (type as Numeric).matrix) return `${text}[${index}]`;
  if (type.size === 1) return text;
  return typeof index === 'number' ? `${text}.${'xyzw'[index]}` : `${text}[${index}]`;
}

function isScalar(type: Type): boolean {
  return type.kind === 'numeric' && type.size === 1 && !type.matrix;
}

/** Every scalar in a value, in HLSL's order. `text` is repeated in each. */
export function componentsOf(text: string, type: Type): string[] {
  if (isScalar(type)) return [text];
  return partsOf(type).flatMap((part, index) => componentsOf(partOf(text, type, index), part));
}

export function assemble(module: Module, type: Type, components: string[]): string {
  const [first] = components;
  if (isScalar(type)) return first;
  if (type.kind === 'numeric' && !type.matrix) {
    const source = first.slice(0, -1);
    if (components.every((text) => text === first)) return call(module.type(type), [first]);
    if (
      source.endsWith('.') &&
      components.every((text) => text.startsWith(source) && /^[xyzw]$/.test(text.slice(source.length)))
    ) {
      return source + components.map((text) => text.at(-1)).join('');
    }
  }
  let next = 0;
  const parts = partsOf(type).map((part) =>
    assemble(module, part, components.slice(next, (next += part.size))),
  );
  return call(module.type(type), parts);
}

function convertScalar(module: Module, text: string, from: Scalar, to: Numeric): string {
  return from === to.scalar ? text : call(module.type(to), [text]);
}

/** Fills `to` with the components of `sources`, in order. */
export function reassemble(
  body: Body,
  to: Type,
  sources: { text: string; type: Type }[],
  picks?: number[],
): string {
  const { module } = body;
  body.spend(8 * sources.reduce((sum, { type }) => sum + type.size, to.size));
  const texts = sources.flatMap(({ text, type }) => componentsOf(body.spill(text), type));
  const scalars = sources.flatMap(({ type }) => scalarsOf(type));
  const components = scalarsOf(to).map((scalar, position) => {
    const index = picks?.[position] ?? (texts.length === 1 ? 0 : position);
    return convertScalar(module, texts[index], scalars[index], vector(scalar));
  });
  return assemble(module, to, components);
}

export function convertValue(body: Body, text: string, from: Type, to: Type): string {
  const { module } = body;
  if (from === to || (from.kind === 'array' && from.name === to.name)) return text;
  if (from.kind !== 'numeric' || to.kind !== 'numeric') return reassemble(body, to, [{ text, type: from }]);
  if (from.matrix || to.matrix) return reassemble(body, to, [{ text, type: from }], reshaped(from, to));
  if (from.size > to.size) text = `${text}.${'xyzw'.slice(0, to.size)}`;
  if (from.size > 1 || to.size === 1) return convertScalar(module, text, from.scalar, to);
  return call(module.type(to), [convertScalar(module, text, from.scalar, vector(to.scalar))]);
}

/** Applies what works on scalars and vectors to values that may be matrices. */
export function byRows(
  body: Body,
  result: Numeric,
  args: Value[],
  apply: (args: Value[], result: Numeric) => string,
): string {
  if (!result.matrix) return apply(args, result);
  const held = args.map(({ text, type }) => ({
    text: type.matrix ? body.spill(text) : body.hold(text),
    type,
  }));
  const rows = range(result.rows).map((row) =>
    apply(
      held.map(({ text, type }) =>
        type.matrix ? { text: `${text}[${row}]`, type: vector(type.scalar, type.columns) } : { text, type },
      ),
      vector(result.scalar, result.columns),
    ),
  );
  return call(body.module.type(result), rows);
}

/** A scalar or vector as the words that memory holds. */
export function toBits(module: Module, text: string, type: Numeric): string {
  const words = module.type(withScalar(type, 'uint'));
  return type.scalar === 'uint' ? text : call(type.scalar === 'float' ? `bitcast<${words}>` : words, [text]);
}

export function fromBits(module: Module, text: string, type: Numeric): string {
  const name = module.type(type);
  return type.scalar === 'uint' ? text : call(type.scalar === 'float' ? `bitcast<${name}>` : name, [text]);
}

/** Pads a scalar or vector to four components with (0, 0, 0, 1). */
export function widen(module: Module, { text, type }: Value): string {
  const padding = [0, 0, 0, 1].slice(type.size).map((value) => scalarLiteral(module, type.scalar, value));
  return padding.length ? call(module.type(vector(type.scalar, 4)), [text, ...padding]) : text;
}
