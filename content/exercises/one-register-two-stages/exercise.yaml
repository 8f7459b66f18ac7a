kind: root-signature
title: One register, two stages
chapter: root-signatures
level: hard
minutes: 15
objectives:
  - Use visibility to feed one register differently in two stages
  - Put ranges of different classes and spaces in one table
prerequisites: [small-root-signature]
prompt: |
  The two shaders in `crowd.hlsl` were written apart, and each numbered its registers
  from zero. You may not change them. This root signature is not even valid. Write one
  that feeds both shaders, in which:

  - the team's colour needs no buffer;
  - one call switches `cloth` and `badge` together;
  - the whole costs at most 6 DWORDs.
files: [crowd.hlsl]
hints:
  - Two parameters may claim one register if no stage sees both.
  - Each range of a table has its own register and `space`.
  - The colour takes 3 DWORDs, and two root descriptors would take 4. A table can hold a CBV.
explanation: |
  `b0` and `t0` mean different things in the two stages, so whatever feeds them must be
  visible to one stage only. Root descriptors for the vertex shader would break the
  budget, so its constant buffer and its structured buffer share a table. `shadows`
  can join the other textures, but a table of its own lets it stay bound while the
  material changes.
solution: solution.txt
second:
  - { find: "DescriptorTable(SRV(t1)),\n", replace: '' }
  - { find: 'SRV(t0), SRV(t2', replace: 'SRV(t0, numDescriptors = 2), SRV(t2' }
checks:
  - {
      check: covers,
      shader: crowd.hlsl,
      entries: { vs: VSMain, ps: PSMain },
      points: 0,
    }
  - { check: binds, id: colour, registers: [b0], as: constants, visibility: PIXEL }
  - {
      check: binds,
      id: material,
      registers: [t0, t2 space1],
      as: table,
      visibility: PIXEL,
    }
  - { check: dwords, atMost: 6 }
wrong:
  - why: Forgets the space.
    answer: [{ find: 'SRV(t2, space = 1)', replace: 'SRV(t2)' }]
    fails: covers
  - why: Feeds the vertex shader through root descriptors.
    answer:
      - find: 'DescriptorTable(CBV(b0), SRV(t0), visibility = SHADER_VISIBILITY_VERTEX)'
        replace: 'CBV(b0, visibility = SHADER_VISIBILITY_VERTEX), SRV(t0, visibility = SHADER_VISIBILITY_VERTEX)'
    fails: dwords
  - why: Puts the badge with the shadows.
    answer:
      - { find: ', SRV(t2, space = 1)', replace: '' }
      - { find: 'SRV(t1)', replace: 'SRV(t1), SRV(t2, space = 1)' }
    fails: material
