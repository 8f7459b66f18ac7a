title: Reading vertices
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
show: { at: const elements }
misuses:
  - id: wrong-offset
    name: a wrong offset
    edits:
      - { find: 'AlignedByteOffset: 24', replace: 'AlignedByteOffset: 12' }
    rule: none
    changesPicture: true
    explanation: The texture coordinates are now the first two floats of the normal. The flat tray has one normal, and so one colour.
  - id: wrong-stride
    name: a wrong stride
    edits:
      - { find: 'StrideInBytes: 32', replace: 'StrideInBytes: 36' }
    rule: none
    changesPicture: true
    explanation: Each vertex is read four bytes further out of place than the last, so normals and texture coordinates turn up as positions.
  - id: wrong-semantic
    name: a semantic that the shader does not use
    edits:
      - { find: "'TEXCOORD'", replace: "'UV'" }
    rule: CREATEINPUTLAYOUT_MISSINGELEMENT
    changesPicture: false
    explanation: The shader asks for `TEXCOORD`, and nothing supplies it. This much can be checked when the pipeline is created.
