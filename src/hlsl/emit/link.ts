// What passes between the stages of a graphics pipeline.
import { fail } from '../diagnostics';
import type { Entry } from '../entry';
import { STAGE_NAMES, type Varying } from '../signature';
import { type Numeric, withScalar } from '../types';
import type { Module } from './module';

/** Pixel shader inputs that the rasterizer supplies: the WGSL builtin and its HLSL type. */
export const RASTER_BUILTINS: Record<string, [string, 'float' | 'bool' | 'uint']> = {
  SV_POSITION: ['position', 'float'],
  SV_ISFRONTFACE: ['front_facing', 'bool'],
  SV_SAMPLEINDEX: ['sample_index', 'uint'],
  SV_COVERAGE: ['sample_mask', 'uint'],
};

export function varyingName({ semantic, index }: Varying): string {
  return `${semantic.replace(/^_+|\W/g, 'x').toLowerCase()}_${index}`;
}

export function sameSemantic(a: Varying, b: Varying): boolean {
  return a.semantic === b.semantic && a.index === b.index;
}

/** WGSL passes no bool between stages. */
export function carriedType({ type }: Varying): Numeric {
  return type.scalar === 'bool' ? withScalar(type, 'uint') : type;
}

export function producerOf(input: Varying, producer: Entry): Varying {
  const name = `${input.semantic}${input.index}`;
  const stage = STAGE_NAMES[producer.stage];
  const output = producer.outputs.find((other) => sameSemantic(input, other));
  if (!output && input.semantic === 'SV_PRIMITIVEID') {
    fail(input.at, 'SV_PrimitiveID is not supported in a pixel shader unless a geometry shader writes it.');
  }
  if (!output)
    fail(input.at, `This reads ${name}, but the ${stage} ${producer.func.name.text} does not output it.`);
  if (carriedType(output).scalar !== carriedType(input).scalar || output.type.size < input.type.size) {
    fail(
      input.at,
      `This reads ${name} as ${input.type.name}, but the ${stage} outputs it as ${output.type.name}.`,
    );
  }
  return output;
}

/** The values that are interpolated, as the pixel shader declares them where it does. */
export function interpolatedBetween(producer?: Entry, pixel?: Entry): Varying[] {
  const wanted = (pixel?.inputs ?? producer!.outputs).filter(
    ({ semantic }) => !(semantic in RASTER_BUILTINS),
  );
  const clipDistances = producer?.outputs.filter(({ semantic }) => semantic === 'SV_CLIPDISTANCE') ?? [];
  return [
    ...clipDistances,
    ...wanted.filter((input) => !clipDistances.some((clip) => sameSemantic(clip, input))),
  ];
}

function interpolation({ type, modifiers }: Varying): string {
  if (type.scalar !== 'float' || modifiers.includes('nointerpolation')) return ' @interpolate(flat)';
  const sampling = modifiers.find((modifier) => modifier === 'centroid' || modifier === 'sample');
  const kind = modifiers.includes('noperspective') ? 'linear' : 'perspective';
  return sampling || kind === 'linear' ? ` @interpolate(${kind}, ${sampling ?? 'center'})` : '';
}

/** A vertex shader can neither write to the report nor draw, so it hands these to the pixel shader. */
export interface HandedOn {
  /** The site of a loop that was cut short. */
  cut?: boolean;
  /** The colour of a variable that is drawn. */
  shown?: boolean;
}

export function declareInterpolated(module: Module, varyings: Varying[], { cut, shown }: HandedOn): void {
  module.declare('struct Interpolated {\n  @builtin(position) position: vec4f,');
  varyings.forEach((varying, location) => {
    const type = module.type(carriedType(varying));
    module.declare(
      `  @location(${location})${interpolation(varying)} ${varyingName(varying)}: ${type},`,
      varying.at,
    );
  });
  [cut && '@interpolate(flat) cut_site: u32', shown && 'shown: vec3f']
    .filter(Boolean)
    .forEach((field, index) => module.declare(`  @location(${varyings.length + index}) ${field},`));
  module.declare('}');
}
