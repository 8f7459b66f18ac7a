title: The fixed program
picture: Rings of gold and blue, as a mosaic of small squares.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
