title: Lit mesh
picture: A glossy orange tube, tied in a trefoil knot and turning slowly.
program: knot.ts
shaders: [knot.hlsl]
show: { tab: knot.hlsl }
camera: { eye: [0, 1, -8.6] }
