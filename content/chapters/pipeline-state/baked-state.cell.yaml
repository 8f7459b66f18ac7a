title: In the pipeline, or on the list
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
show: { at: function drawSolids, code: false }
misuses:
  - id: no-switch
    name: do not change pipeline
    edits:
      - { find: "  list.SetPipelineState(bubblePipeline);\n", replace: '' }
    rule: none
    changesPicture: true
    explanation: State lasts until it is changed. The bubbles are drawn with the solid pipeline, and with the tray's texture.
  - id: other-topology
    name: a topology of another class
    edits:
      - find: D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST
        replace: D3D_PRIMITIVE_TOPOLOGY_LINELIST
    rule: PRIMITIVE_TOPOLOGY_MISMATCH_PIPELINE_STATE
    changesPicture: true
    explanation: You may choose between triangle lists and strips, but the pipeline has settled on triangles. This GPU draws the lines anyway.
