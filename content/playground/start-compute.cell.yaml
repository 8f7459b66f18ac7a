title: Compute
picture: A Julia set, with golden spirals in a blue glow.
program: compute.ts
shaders: [julia.hlsl]
show: { tab: julia.hlsl }
aspect: 1.5
