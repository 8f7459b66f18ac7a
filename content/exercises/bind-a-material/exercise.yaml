kind: root-signature
title: Bind a material and a sky
chapter: pbr-renderer
level: medium
minutes: 10
objectives:
  - Group a renderer's bindings by how often they change
prerequisites: [root-signatures]
files: [material.hlsl]
prompt: |
  Write a root signature of at most 4 DWORDs for `material.hlsl`.

  - The frame's constants are bound by address, and both stages read them.
  - One handle binds a material's four maps, and another binds the sky's two cubes. Only
    the pixel shader sees either.
  - The sampler never changes, and should cost nothing.
hints:
  - A root descriptor costs 2 DWORDs and a table 1, whatever it holds.
  - The cubes are in another register space. A range takes `space` and `numDescriptors`.
explanation: |
  The CBV costs 2 DWORDs and the two tables 1 each. A single table for all six textures
  would be smaller still, but then every material would need its own copies of the
  sky's descriptors, and a new sky would mean rewriting them all.
solution: solution.txt
second:
  - {
      find: 'SRV(t0, numDescriptors = 4)',
      replace: 'SRV(t0), SRV(t1, numDescriptors = 3)',
    }
checks:
  - {
      check: covers,
      shader: material.hlsl,
      entries: { vs: VSMain, ps: PSMain },
      points: 0,
    }
  - { check: dwords, atMost: 4 }
  - { check: binds, id: frame, registers: [b0], as: descriptor }
  - {
      check: binds,
      id: maps,
      registers: [t0, t1, t2, t3],
      as: table,
      visibility: PIXEL,
    }
  - {
      check: binds,
      id: sky,
      registers: [t0 space1, t1 space1],
      apartFrom: [t0],
      as: table,
      visibility: PIXEL,
    }
  - { check: binds, id: sampler, registers: [s0], as: staticSampler }
wrong:
  - why: Puts the cubes after the maps, and not in their own space.
    answer: [{ find: 't0, space = 1', replace: t4 }]
    fails: covers
  - why: Spends a table on the sampler.
    answer: [{ find: StaticSampler(s0), replace: DescriptorTable(Sampler(s0)) }]
    fails: dwords
  - why: Puts the maps and the cubes in one table, so that a change of material must copy the sky.
    answer:
      - find: "numDescriptors = 4), visibility = SHADER_VISIBILITY_PIXEL),\nDescriptorTable("
        replace: 'numDescriptors = 4), '
    fails: sky
  - why: Lays both cubes over one descriptor.
    answer:
      [
        {
          find: 'space = 1, numDescriptors = 2)',
          replace: 'space = 1), SRV(t1, space = 1, offset = 0)',
        },
      ]
    fails: covers
alsoRight:
  'numDescriptors = 4 -> numDescriptors = 5': A table may have more descriptors than the shader uses.
  'numDescriptors = 2 -> numDescriptors = 3': A table may have more descriptors than the shader uses.
