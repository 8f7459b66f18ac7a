title: Rows, columns and order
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
show: { at: 'function draw(' }
misuses:
  - id: no-transpose
    name: do not transpose the world matrix
    edits:
      - { find: 'XMMatrixTranspose(world)', replace: world }
    rule: none
    changesPicture: true
    explanation: The teapot, which only turns, turns the other way. A translation ends up in w, which tips the tray and spreads the bubbles over the whole view.
  - id: other-order
    name: translate, and then scale
    edits:
      - {
          find: 'XMMatrixMultiply(size, place)',
          replace: 'XMMatrixMultiply(place, size)',
        }
    rule: none
    changesPicture: true
    explanation: The scale now shrinks each bubble's position too, which puts them almost inside the pot.
