title: The failing program
picture: Rings of gold and blue, broken up wherever a thread read a colour before it was stored.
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
