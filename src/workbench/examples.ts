import material from './examples/material.hlsl?raw';
import particles from './examples/particles.hlsl?raw';
import terrain from './examples/terrain.hlsl?raw';

export interface Example {
  /** Readers' drafts are stored under it. */
  id: string;
  name: string;
  signature: string;
  shader: string;
}

const PIXEL = 'visibility = SHADER_VISIBILITY_PIXEL';
const VERTEX = 'visibility = SHADER_VISIBILITY_VERTEX';
const INPUT_LAYOUT = 'RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)';

export const EXAMPLES: Example[] = [
  {
    id: 'mesh',
    name: 'A textured mesh',
    signature: `${INPUT_LAYOUT}, RootConstants(num32BitConstants = 4, b1, ${VERTEX}), CBV(b0),
      DescriptorTable(SRV(t0, numDescriptors = 2), ${PIXEL}), StaticSampler(s0)`,
    shader: material,
  },
  {
    id: 'compute',
    name: 'A compute pass',
    signature: `RootConstants(num32BitConstants = 2, b0), SRV(t1, flags = DATA_STATIC),
      DescriptorTable(SRV(t0, flags = DESCRIPTORS_VOLATILE), UAV(u0))`,
    shader: particles,
  },
  {
    id: 'spaces',
    name: 'Visibility and spaces',
    signature: `SRV(t0, ${VERTEX}), DescriptorTable(SRV(t0), SRV(t0, space = 1, numDescriptors = unbounded,
      flags = DESCRIPTORS_VOLATILE), ${PIXEL}), DescriptorTable(Sampler(s0), ${PIXEL})`,
    shader: terrain,
  },
  {
    id: 'faults',
    name: 'Three faults to find',
    signature: `${INPUT_LAYOUT}, RootConstants(num32BitConstants = 60, b0), CBV(b1, ${PIXEL}),
      SRV(t0), DescriptorTable(SRV(t1)), StaticSampler(s0)`,
    shader: material,
  },
  { id: 'empty', name: 'Start from nothing', signature: '', shader: material },
];
