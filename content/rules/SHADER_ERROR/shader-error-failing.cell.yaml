title: The failing program
program: ../paint.ts
shaders: [shader.hlsl]
still: true
edits:
  - { file: shader.hlsl, find: lerp, replace: mix }
expect: SHADER_ERROR
