kind: shader
title: Read what was written
chapter: pipeline-state
level: hard
minutes: 15
objectives:
  - Make a cbuffer agree with a C++ struct that you cannot change
  - Use a DirectXMath matrix that was not transposed
prerequisites: [pack-a-light]
prompt: |
  An engine fills this struct and copies it, as it is, into the constant buffer at `b0`.

  ```cpp
  struct Badge
  {
      XMFLOAT4X4 place; // Straight from DirectXMath, for row vectors.
      XMFLOAT3 inner;
      XMFLOAT3 outer;
      float radii[4];
  };
  ```

  The shader should draw four rings on a square that is turned and moved off centre. Its
  cbuffer looks like the struct, and reads three of the four members wrongly. You cannot
  change the engine. Change the shader, for any values that the struct may hold.
hints:
  - Write down the byte at which C++ puts each member. They are 0, 64, 76 and 88.
  - No vector may cross a multiple of 16, but you can declare its floats separately, and put them together again.
  - Each element of an array starts a new row. Two `float2`s need not.
explanation: |
  The matrix is stored by rows, so declare it `row_major`, or swap the arguments of
  `mul`. `outer` runs from byte 76 to byte 88, across the end of a row, so it has to be
  read as a `float` and a `float2`. The radii cross another, at byte 96, and become two
  `float2`s. Static globals can put the pieces together under their old names.
solution:
  - { find: '    float4x4 place;', replace: '    row_major float4x4 place;' }
  - find: "    float3 outer;\n    float radii[4];\n};"
    replace: |2-
          float outerRed;
          float2 outerGreenBlue;
          float2 firstRadii;
          float2 lastRadii;
      };

      static float3 outer = float3(outerRed, outerGreenBlue);
      static float4 radii = float4(firstRadii, lastRadii);
second:
  - { find: row_major float4x4, replace: float4x4 }
  - {
      find: 'mul(float4(corner, 0, 1), place)',
      replace: 'mul(place, float4(corner, 0, 1))',
    }
checks:
  - { check: frame, id: first, title: Draws the badge, program: badge.ts }
  - {
      check: frame,
      id: other,
      title: Draws another badge,
      program: badge.ts,
      inputs: { variant: 1 },
    }
wrong:
  - why: Mends the packing, and not the matrix.
    answer: [{ find: row_major float4x4, replace: float4x4 }]
    fails: first
  - why: Transposes twice.
    answer:
      [
        {
          find: 'mul(float4(corner, 0, 1), place)',
          replace: 'mul(place, float4(corner, 0, 1))',
        },
      ]
    fails: first
  - why: Reads the radii as one vector, which moves to the next row.
    answer:
      - {
          find: "float2 firstRadii;\n    float2 lastRadii;",
          replace: 'float4 allRadii;',
        }
      - { find: 'float4(firstRadii, lastRadii)', replace: allRadii }
    fails: first
  - why: Takes the matrix to have no perspective.
    answer:
      - find: 'mul(float4(corner, 0, 1), place)'
        replace: 'float4(mul(float4(corner, 0, 1), place).xyz, 1)'
    fails: other
  - why: Writes the first badge's radii into the shader.
    answer:
      [
        {
          find: 'float4(firstRadii, lastRadii)',
          replace: 'float4(0.2, 0.42, 0.64, 0.86)',
        },
      ]
    fails: other
