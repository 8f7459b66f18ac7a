title: The first triangle
picture: A triangle with gold, green and violet corners, turning slowly.
program: triangle.ts
shaders: [triangle.hlsl]
show: { at: const placement }
