title: The fixed program
picture: The Mandelbrot set, black with a glowing edge.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
