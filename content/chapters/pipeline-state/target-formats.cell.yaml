title: The targets that a pipeline expects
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
show: { at: const multisampled, code: false }
misuses:
  - id: other-format
    name: a target in another format
    edits:
      - { find: 'viewDesc = { Format: SRGB', replace: 'viewDesc = { Format: UNORM' }
    rule: RENDER_TARGET_FORMAT_MISMATCH_PIPELINE_STATE
    changesPicture: true
    explanation: The pipelines were created without complaint, for `UNORM_SRGB`. This GPU goes by the view, so nothing is encoded and the picture is dark.
  - id: one-sample
    name: a pipeline for one sample
    edits:
      - find: "  SampleDesc: { Count: SAMPLES },\n  SampleMask"
        replace: "  SampleDesc: { Count: 1 },\n  SampleMask"
    rule: RENDER_TARGET_SAMPLE_DESC_MISMATCH_PIPELINE_STATE
    changesPicture: false
    explanation: The targets have four samples. The result is undefined, and on this GPU it happens to look right.
  - id: sample-mask
    name: a sample mask of 1
    edits:
      - { find: 'SampleMask: 0xffffffff', replace: 'SampleMask: 1' }
    rule: none
    changesPicture: true
    explanation: The mask has a bit for each sample. Only one in four is drawn, and the resolve averages it with the background.
