title: Pixel shader
picture: A sun setting behind four ranges of hills, mirrored in a rippling lake.
program: draw.ts
shaders: [lake.hlsl, screen.hlsl]
show: { tab: lake.hlsl }
aspect: 1.5
