title: The fixed program
picture: A square of blended colours on a dark ground.
program: program.ts
shaders: [shader.hlsl]
still: true
