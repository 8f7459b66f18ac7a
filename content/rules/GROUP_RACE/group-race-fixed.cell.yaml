title: The fixed program
picture: Rings of gold and blue, seen through tiles that each turn their part upside down.
program: ../paint.ts
shaders: [shader.hlsl]
still: true
