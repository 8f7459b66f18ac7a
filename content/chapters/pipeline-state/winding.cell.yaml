title: Which side is the front
picture: A blue teapot patterned with stars, on a tray of orange tiles, with four soap bubbles floating round it.
program: teapot.ts
shaders: [teapot.hlsl]
camera: { eye: [0.6, 2.4, -4.4], target: [0, 0.5, 0] }
assets:
  teapot: { module: teapot.asset.ts }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
  sphere: { module: ../../assets/meshes.asset.ts, export: mesh, args: [sphere] }
  stars: { module: ../../assets/tiles.asset.ts, export: tile, args: [0, 128] }
  flowers: { module: ../../assets/tiles.asset.ts, export: tile, args: [1, 128] }
check: { frames: 2, steps: 100 }
still: true
inputs: { time: 0 }
show: { at: RasterizerState, code: false }
misuses:
  - id: other-winding
    name: call anticlockwise the front
    edits:
      - {
          find: 'FrontCounterClockwise: false',
          replace: 'FrontCounterClockwise: true',
        }
    rule: none
    changesPicture: true
    explanation: The near side of everything is culled, and you see the inside of the far side.
  - id: mirrored
    name: mirror the teapot
    edits:
      - find: 'draw(teapot, turned,'
        replace: 'draw(teapot, XMMatrixMultiply(turned, XMMatrixScaling(-1, 1, 1)),'
    rule: none
    changesPicture: true
    explanation: A mirror turns every clockwise triangle into an anticlockwise one. The pipeline has not changed, and the teapot is inside out.
