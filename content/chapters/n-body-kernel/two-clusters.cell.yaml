title: '{bodies} bodies'
picture: A blue and an amber cloud of stars fall through each other and whirl into one bright core.
program: simulation.ts
shaders: [n-body/tiled.hlsl, n-body/body.hlsl, n-body/draw.hlsl]
includes: [n-body/expose.hlsl]
show: { tab: tiled.hlsl, code: false }
aspect: 2
gpuSpeed: 8
camera: { eye: [0, 900, -1050], target: [0, 0, 0], wasd: true }
assets:
  clusters:
    { module: ../../assets/bodies.asset.ts, export: clusters, args: [32768] }
controls:
  - {
      kind: slider,
      input: bodies,
      label: Bodies,
      min: 256,
      max: 32768,
      step: 1,
      log: true,
      value: 10000,
      restart: true,
    }
  - {
      kind: slider,
      input: softening,
      label: Softening,
      min: 0.00125,
      max: 100,
      log: true,
      value: 0.00125,
    }
  - {
      kind: slider,
      input: timeStep,
      label: Time step,
      min: 0,
      max: 0.5,
      step: 0.005,
      value: 0.1,
    }
  - {
      kind: slider,
      input: damping,
      label: Damping,
      min: 0.98,
      max: 1,
      step: 0.001,
      value: 1,
    }
software: { bodies: 1250 }
pictureInputs: { bodies: 10000, timeStep: 1, softening: 20 }
check: { frames: 2, steps: 200 }
pictureFrame: 8
