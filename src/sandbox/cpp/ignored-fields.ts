// The fields that D3D12 does not look at, which programs leave uninitialised.
import { ENUMS } from '../../d3d12/generated/constants';

type Struct = Record<string, unknown>;

const BLENDING = ['SrcBlend', 'DestBlend', 'BlendOp', 'SrcBlendAlpha', 'DestBlendAlpha', 'BlendOpAlpha'];
const STENCILLING = ['StencilReadMask', 'StencilWriteMask', 'FrontFace', 'BackFace'];

function dropUnless(struct: Struct, isUsed: unknown, fields: string[]): void {
  if (!isUsed) for (const field of fields) delete struct[field];
}

function depthStencil(desc: Struct): void {
  dropUnless(desc, desc.DepthEnable, ['DepthWriteMask', 'DepthFunc']);
  dropUnless(desc, desc.StencilEnable, STENCILLING);
}

function sampler(desc: Struct): void {
  const modes = [desc.AddressU, desc.AddressV, desc.AddressW];
  dropUnless(desc, modes.includes(ENUMS.D3D12_TEXTURE_ADDRESS_MODE.BORDER), ['BorderColor']);
}

export const DROP_IGNORED: Partial<Record<string, (struct: Struct) => void>> = {
  D3D12_BLEND_DESC(desc) {
    if (!desc.IndependentBlendEnable) (desc.RenderTarget as unknown[]).length = 1;
  },
  D3D12_RENDER_TARGET_BLEND_DESC(desc) {
    dropUnless(desc, desc.BlendEnable, BLENDING);
    dropUnless(desc, desc.LogicOpEnable, ['LogicOp']);
  },
  D3D12_DEPTH_STENCIL_DESC: depthStencil,
  D3D12_DEPTH_STENCIL_DESC1: depthStencil,
  D3D12_SAMPLER_DESC: sampler,
  D3D12_STATIC_SAMPLER_DESC: sampler,
};
