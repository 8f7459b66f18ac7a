title: The failing program
picture: A black image, since the dispatch was left out.
shows: nothing
program: ../paint.ts
shaders: [../SHADER_ERROR/shader.hlsl]
still: true
edits:
  - find: Math.ceil(width / 16), Math.ceil(height / 16)
    replace: 65535, 65535
expect: ADAPTER_LIMIT
