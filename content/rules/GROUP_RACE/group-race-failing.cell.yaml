title: The failing program
picture: Black wherever a thread read a colour before it was stored, which may be everywhere.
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
