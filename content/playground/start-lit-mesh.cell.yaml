title: Lit mesh
picture: A glossy jade tube, tied in a trefoil knot and turning slowly.
program: knot.ts
shaders: [knot.hlsl]
show: { tab: knot.hlsl }
camera: { eye: [0, 1, -9.2] }
aspect: 1.5
