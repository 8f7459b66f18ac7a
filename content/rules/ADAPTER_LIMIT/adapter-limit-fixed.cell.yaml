title: The fixed program
picture: A sky at dusk, from deep blue down to orange.
program: ../paint.ts
shaders: [../SHADER_ERROR/shader.hlsl]
still: true
