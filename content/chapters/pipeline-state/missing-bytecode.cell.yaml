title: A shader that is not there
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
show: { at: const solid =, code: false }
misuses:
  - id: no-vertex-shader
    name: no vertex shader
    edits:
      - find: "VS: D3DCompileFromFile('teapot.hlsl', 'VSMain', 'vs_5_1')"
        replace: 'VS: null'
    rule: CREATEGRAPHICSPIPELINESTATE_VERTEX_SHADER_NOT_SET
    changesPicture: false
    explanation: Creation fails with `E_INVALIDARG`. Ignore that in C++, and you go on with a null pipeline.
  - id: no-pixel-shader
    name: no pixel shader
    edits:
      - find: "PS: D3DCompileFromFile('teapot.hlsl', 'PSMain', 'ps_5_1')"
        replace: 'PS: null'
    rule: none
    changesPicture: true
    explanation: This is a valid pipeline that writes depth alone. The teapot is there, and has no colour.
