title: The failing program
picture: Rings of gold and blue, striped with black where a thread read a colour before it was stored.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
edits:
  - {
      file: shader.hlsl,
      find: "    GroupMemoryBarrierWithGroupSync();\n",
      replace: '',
    }
expect: GROUP_RACE
