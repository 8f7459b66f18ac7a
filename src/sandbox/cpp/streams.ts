// Reads a pipeline stream: each subobject is its type and then its value, at the alignment of a pointer.
import type { AbiType } from '../../cpp/abi';
import { ABI } from '../../cpp/generated/abi';
import type { Api } from './api';
import { sizeOf } from './values';

const struct = (name: string): AbiType => ({ struct: name });

/** The model's field for each type. One that has none is left out if it is empty. */
const SUBOBJECTS: Record<string, [type: AbiType, field?: string]> = {
  ROOT_SIGNATURE: ['object', 'pRootSignature'],
  ...Object.fromEntries(['VS', 'PS', 'GS', 'CS'].map((stage) => [stage, ['bytecode', stage]])),
  ...Object.fromEntries(['DS', 'HS', 'AS', 'MS'].map((stage) => [stage, ['bytecode']])),
  STREAM_OUTPUT: [struct('D3D12_STREAM_OUTPUT_DESC')],
  BLEND: [struct('D3D12_BLEND_DESC'), 'BlendState'],
  SAMPLE_MASK: ['u32', 'SampleMask'],
  RASTERIZER: [struct('D3D12_RASTERIZER_DESC'), 'RasterizerState'],
  DEPTH_STENCIL: [struct('D3D12_DEPTH_STENCIL_DESC'), 'DepthStencilState'],
  DEPTH_STENCIL1: [struct('D3D12_DEPTH_STENCIL_DESC1'), 'DepthStencilState'],
  INPUT_LAYOUT: [struct('D3D12_INPUT_LAYOUT_DESC'), 'InputLayout'],
  IB_STRIP_CUT_VALUE: ['u32', 'IBStripCutValue'],
  PRIMITIVE_TOPOLOGY: ['u32', 'PrimitiveTopologyType'],
  RENDER_TARGET_FORMATS: [struct('D3D12_RT_FORMAT_ARRAY'), 'RTVFormats'],
  DEPTH_STENCIL_FORMAT: ['u32', 'DSVFormat'],
  SAMPLE_DESC: [struct('DXGI_SAMPLE_DESC'), 'SampleDesc'],
  NODE_MASK: ['u32', 'NodeMask'],
  CACHED_PSO: [struct('D3D12_CACHED_PIPELINE_STATE')],
  FLAGS: ['u32', 'Flags'],
  VIEW_INSTANCING: [struct('D3D12_VIEW_INSTANCING_DESC')],
};

export function readStream({ process, values }: Api, desc: number): object[] {
  process.check(desc, 8, 'This call reads');
  const [size, start] = [process.memory.word(desc), process.memory.word(desc + 4)];
  process.check(start, size, 'This call reads');
  const subobjects: object[] = [];
  for (let at = start; at < start + size;) {
    const Type = process.memory.word(at);
    const name = ABI.subobjects[Type];
    if (!name)
      process.stop(
        'INVALID_ARGUMENT',
        `Byte ${at - start} of this stream starts no subobject: there is no type ${Type}.`,
      );
    const uncovered = (): never =>
      process.stop('NOT_COVERED', `A stream's ${name} is part of D3D12, but this model does not cover it.`);
    const [type, field] = SUBOBJECTS[name] ?? uncovered();
    if (field) subobjects.push({ Type, [field]: values.read(type, at + 4) });
    else if (values.bytes(at + 4, sizeOf(type)).some(Boolean)) uncovered();
    at += 4 + sizeOf(type);
  }
  return subobjects;
}
