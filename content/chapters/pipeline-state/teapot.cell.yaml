title: A teapot, with no helpers
picture: A blue teapot patterned with stars, on a tray of orange tiles, with four soap bubbles floating round it.
program: teapot.ts
shaders: [teapot.hlsl]
aspect: 1.5
camera: { eye: [0.7, 2.7, -5], target: [0, 0.5, 0] }
assets:
  teapot: { module: teapot.asset.ts }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
  sphere: { module: ../../assets/meshes.asset.ts, export: mesh, args: [sphere] }
  stars: { module: ../../assets/tiles.asset.ts, export: tile, args: [0, 128] }
  flowers: { module: ../../assets/tiles.asset.ts, export: tile, args: [1, 128] }
check: { frames: 2, steps: 100 }
pictureFrame: 2
show: { at: const solid =, code: false }
