kind: layout
title: Pack a light
chapter: pipeline-state
level: easy
minutes: 6
objectives:
  - Predict where a cbuffer's members lie, and order them so that nothing is wasted
prompt: |
  These members hold 64 bytes of data, but the cbuffer takes 80. Reorder them so that
  there is no padding. A C++ struct with the same members in the same order then has
  the same layout. Keep every name and type.
hints:
  - A cbuffer is made of rows of 16 bytes, and no vector may cross from one into the next.
  - Each `float3` leaves room for one `float` in its row.
explanation: |
  A member that would cross a 16-byte boundary moves to the next row. Each `float3`
  shares a row with a `float`, and the two `float2`s fill the fourth.
cbuffer: Light
solution: solution.hlsl
second:
  - {
      find: "  float3 position;\n  float range;",
      replace: "  float range;\n  float3 position;",
    }
checks:
  - { check: members }
  - { check: size, atMost: 64, inOrder: true }
wrong:
  - why: Drops a member.
    answer: { from: starter, edits: [{ find: "  float3 color;\n", replace: '' }] }
    fails: members
  - why: Puts a float2 behind a float3, where it does not fit.
    answer:
      - { find: 'float range;', replace: 'float2 shadowTexel;' }
      - { find: 'float2 shadowTexel;', replace: 'float range;' }
    fails: size
