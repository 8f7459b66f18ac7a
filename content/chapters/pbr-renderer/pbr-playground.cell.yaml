title: The whole renderer, with your files
picture: The still life, or the model, maps and sky that you have chosen.
program: renderer.ts
resizes: true
shaders:
  - light/lit.hlsl
  - light/brdf.hlsl
  - light/prefilter.hlsl
  - light/sampling.hlsl
  - light/tone.hlsl
  - light/display.hlsl
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { at: "if (changed('cubes'" }
still: true
camera: { eye: [-2.7, 2.7, -7.2], target: [0, 0.97, 0] }
controls:
  - {
      kind: slider,
      input: sunAngle,
      label: Sun and sky,
      min: -180,
      max: 180,
      step: 1,
      unit: °,
      value: 135,
    }
  - {
      kind: slider,
      input: stops,
      label: Exposure,
      min: -4,
      max: 4,
      step: 0.1,
      unit: stops,
      value: 0,
    }
assets:
  ball:
    module: scene.asset.ts
    export: ball
    drop: { label: Your texture maps, read: readBall }
  model:
    module: scene.asset.ts
    export: model
    drop:
      { label: Your glTF model, accept: '.glb,.gltf,.bin,image/*', read: readModel }
  props: { module: scene.asset.ts, export: props }
  sky:
    module: scene.asset.ts
    export: hall
    drop: { label: Your .hdr sky, accept: .hdr, read: readSky }
