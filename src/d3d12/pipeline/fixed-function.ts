// Reads the parts of a graphics pipeline's description that are not shaders.
import {
  array,
  float,
  format,
  invalid,
  member,
  notCovered,
  struct,
  text,
  uint,
  within,
  type Struct,
} from '../arguments';
import { UINT_MAX } from '../constants';
import { alignUp } from '../footprints';
import type { Runtime } from '../runtime';
import type { BlendEquation, GraphicsPipeline, InputElement, StencilFace } from '../trace';

export const INPUT_SLOTS = 32;
export const MOST_TARGETS = 8;

export type FixedFunction = Omit<GraphicsPipeline, 'vs' | 'gs' | 'ps'>;

function readInputLayout({ pInputElementDescs }: Struct): InputElement[] {
  const ends: number[] = [];
  return array(pInputElementDescs ?? [], 'pInputElementDescs', INPUT_SLOTS).map((each) => {
    const element = struct(each, 'Each input element');
    const { name, bytes } = format(element.Format, "An input element's Format");
    const slot = within(element.InputSlot, 'InputSlot', 0, INPUT_SLOTS - 1);
    const given = uint(element.AlignedByteOffset, 'AlignedByteOffset');
    const offset = given === UINT_MAX ? alignUp(ends[slot] ?? 0, Math.min(bytes, 4)) : given;
    ends[slot] = offset + bytes;
    const perInstance =
      member('D3D12_INPUT_CLASSIFICATION', element.InputSlotClass, 'InputSlotClass') === 'PER_INSTANCE_DATA';
    if (perInstance && element.InstanceDataStepRate !== 1) notCovered('An InstanceDataStepRate other than 1');
    const semantic = text(element.SemanticName, 'SemanticName').toUpperCase();
    return {
      semantic,
      index: uint(element.SemanticIndex, 'SemanticIndex'),
      format: name,
      slot,
      offset,
      perInstance,
    };
  });
}

function readEquation(target: Struct, suffix: '' | 'Alpha'): BlendEquation {
  const factor = (field: string): string => {
    const name = member('D3D12_BLEND', target[field], field);
    return suffix && name.endsWith('COLOR')
      ? invalid(`${field} cannot be ${name}: alpha takes no colour factor.`)
      : name;
  };
  return {
    source: factor(`SrcBlend${suffix}`),
    destination: factor(`DestBlend${suffix}`),
    operation: member('D3D12_BLEND_OP', target[`BlendOp${suffix}`], `BlendOp${suffix}`),
  };
}

function readBlending(runtime: Runtime, state: Struct, count: number): FixedFunction['targets'] {
  if (state.AlphaToCoverageEnable) notCovered('AlphaToCoverageEnable');
  const targets = array(state.RenderTarget ?? [], 'BlendState.RenderTarget', MOST_TARGETS);
  return Array.from({ length: count }, (_, index) => {
    const target = struct(
      targets[state.IndependentBlendEnable ? index : 0] ?? {},
      'Each of BlendState.RenderTarget',
    );
    if (target.LogicOpEnable && target.BlendEnable)
      runtime.refuse(
        'CREATEBLENDSTATE_INVALIDLOGICOPS',
        'E_INVALIDARG',
        `Target ${index} has both blending and a logic operation.`,
      );
    if (target.LogicOpEnable) notCovered('LogicOpEnable');
    return {
      writeMask: within(target.RenderTargetWriteMask, 'RenderTargetWriteMask', 0, 15),
      blend: target.BlendEnable
        ? { color: readEquation(target, ''), alpha: readEquation(target, 'Alpha') }
        : undefined,
    };
  });
}

function readFace(value: unknown, name: string): StencilFace {
  const face = struct(value, name);
  const operation = (field: string): string => member('D3D12_STENCIL_OP', face[field], `${name}.${field}`);
  return {
    fail: operation('StencilFailOp'),
    depthFail: operation('StencilDepthFailOp'),
    pass: operation('StencilPassOp'),
    comparison: readComparison(face.StencilFunc, `${name}.StencilFunc`),
  };
}

function readComparison(value: unknown, name: string): string {
  return member('D3D12_COMPARISON_FUNC', within(value, name, 1, 8), name);
}

function readDepthStencil(state: Struct): Pick<FixedFunction, 'depth' | 'stencil'> {
  return {
    depth: state.DepthEnable
      ? {
          write: member('D3D12_DEPTH_WRITE_MASK', state.DepthWriteMask, 'DepthWriteMask') === 'ALL',
          comparison: readComparison(state.DepthFunc, 'DepthFunc'),
        }
      : undefined,
    stencil: state.StencilEnable
      ? {
          readMask: within(state.StencilReadMask, 'StencilReadMask', 0, 0xff),
          writeMask: within(state.StencilWriteMask, 'StencilWriteMask', 0, 0xff),
          front: readFace(state.FrontFace, 'FrontFace'),
          back: readFace(state.BackFace, 'BackFace'),
        }
      : undefined,
  };
}

export function readFixedFunction(runtime: Runtime, desc: Struct, targets: number): FixedFunction {
  const rasterizer = struct(desc.RasterizerState, 'RasterizerState');
  if (member('D3D12_FILL_MODE', rasterizer.FillMode, 'FillMode') === 'WIREFRAME')
    notCovered('D3D12_FILL_MODE_WIREFRAME');
  if (rasterizer.ConservativeRaster) notCovered('ConservativeRaster');
  return {
    inputLayout: readInputLayout(struct(desc.InputLayout ?? {}, 'InputLayout')),
    cull: member('D3D12_CULL_MODE', rasterizer.CullMode, 'CullMode'),
    frontCounterClockwise: Boolean(rasterizer.FrontCounterClockwise),
    depthBias: uint(rasterizer.DepthBias, 'DepthBias') | 0,
    slopeScaledDepthBias: float(rasterizer.SlopeScaledDepthBias, 'SlopeScaledDepthBias'),
    ...readDepthStencil(struct(desc.DepthStencilState ?? {}, 'DepthStencilState')),
    targets: readBlending(runtime, struct(desc.BlendState ?? {}, 'BlendState'), targets),
    sampleMask: uint(desc.SampleMask, 'SampleMask'),
  };
}
