title: The failing program
picture: Whatever the shader had made of the Mandelbrot set when its loop was cut short.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
edits:
  - { file: shader.hlsl, find: ' && steps < 100', replace: '' }
expect: SHADER_LOOP_LIMIT
