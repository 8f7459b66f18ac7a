// For the build: the planets' program and its signature, as the model sees them.
import { loadCell } from '../../../../../src/cell/load';
import { textsWith } from '../../../../../src/cell/misuse';
import { parseRootSignature, type RootSignature } from '../../../../../src/d3d12/root-signature';
import type { Draw } from '../../../../../src/d3d12/trace';
import type { Reflection } from '../../../../../src/hlsl/reflection';
import type { Batch } from '../../../../../src/sandbox';
import { traceCell, type Trial } from '../../../../../src/site/cell-run';
import { readShaders } from '../../../../../src/workbench/shader-check';

export const FRAME_AND_PLANET = 'RootConstants(num32BitConstants = 4, b1), CBV(b0)';
export const PLANETS = `${FRAME_AND_PLANET}, DescriptorTable(SRV(t0), visibility = SHADER_VISIBILITY_PIXEL), StaticSampler(s0)`;

export function signatureOf(text: string): RootSignature {
  return parseRootSignature(text).signature!;
}

/** The vertex shader, then the pixel shader. */
export function planetShaders(): Reflection[] {
  const { stages } = readShaders(textsWith(loadCell('four-planets'))['planets.hlsl']);
  return ['vs', 'ps'].map((wanted) => stages.find(({ stage }) => stage === wanted)!);
}

export async function firstFrame(id: string, trial: Trial = {}): Promise<Batch & { draws: Draw[] }> {
  const batch = await traceCell(loadCell(id), trial);
  return { ...batch, draws: batch.trace.filter((each) => each.op === 'draw') };
}

/** What the shaders of a draw find in the cbuffer `Planet`. Undefined for the sky, which has none. */
export function planetOf({ bindings }: Draw): number[] | undefined {
  const found = bindings.find(
    ({ registerClass, register }) => registerClass === 'b' && register === 1,
  )?.bound;
  return found?.kind === 'constants' ? [...new Float32Array(found.bytes.slice().buffer)] : undefined;
}
