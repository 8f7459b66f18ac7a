kind: root-signature
title: Seven DWORDs
chapter: root-signatures
level: medium
minutes: 12
objectives:
  - Choose between root constants, root descriptors, tables and static samplers
  - Count what a root signature costs
prompt: |
  This root signature works with `lit.hlsl`, and costs 25 DWORDs. Rewrite it so that:

  - `Object`, which changes with every draw, needs no buffer;
  - one call switches both textures, and only the pixel shader sees them;
  - the whole costs at most 7 DWORDs.
files: [lit.hlsl]
hints:
  - A root constant costs 1 DWORD, a root descriptor 2, a table 1 and a static sampler none.
  - '`Object` is four floats. `Frame` is twenty, so it belongs in a buffer.'
  - A range can hold several descriptors, as in `SRV(t0, numDescriptors = 2)`.
explanation: |
  The four floats of `Object` go in as root constants (4), `Frame` as a root
  descriptor (2), and both textures as one table (1). The sampler never changes, so
  it is static and costs nothing.
solution: solution.txt
second:
  - { find: 'CBV(b0)', replace: 'DescriptorTable(CBV(b0))' }
  - { find: 'SRV(t0, numDescriptors = 2)', replace: 'SRV(t1), SRV(t0)' }
checks:
  - {
      check: covers,
      shader: lit.hlsl,
      entries: { vs: VSMain, ps: PSMain },
      points: 0,
    }
  - { check: binds, id: object, registers: [b1], as: constants }
  - {
      check: binds,
      id: textures,
      registers: [t0, t1],
      as: table,
      visibility: PIXEL,
    }
  - { check: dwords, atMost: 7 }
wrong:
  - why: Binds the textures as root descriptors, which hold only buffers.
    answer:
      - find: 'DescriptorTable(SRV(t0, numDescriptors = 2), visibility = SHADER_VISIBILITY_PIXEL)'
        replace: 'SRV(t0), SRV(t1)'
    fails: covers
  - why: Saves DWORDs by passing only some of the constants.
    answer: [{ find: 'num32BitConstants = 4', replace: 'num32BitConstants = 1' }]
    fails: covers
  - why: Keeps the sampler in a table.
    answer: [{ find: 'StaticSampler(s0)', replace: 'DescriptorTable(Sampler(s0))' }]
    fails: dwords
alsoRight:
  'numDescriptors = 2 -> numDescriptors = 3': A table may have more descriptors than the shader uses.
