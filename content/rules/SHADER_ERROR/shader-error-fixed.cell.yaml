title: The fixed program
picture: A sky at dusk, from deep blue down to orange.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
