title: One thread for each body
picture: Two spiral galaxies, one blue and one amber, swing past each other.
program: simulation.ts
shaders: [n-body/naive.hlsl, n-body/body.hlsl]
includes: [n-body/draw.hlsl, n-body/expose.hlsl]
edits:
  - { find: "'tiled.hlsl'", replace: "'naive.hlsl'" }
show: { tab: naive.hlsl, code: false }
aspect: 1.5
gpuSpeed: 8
camera: { eye: [0, 1200, -950], target: [0, 0, 0], wasd: true }
assets:
  galaxies: { module: ../../assets/bodies.asset.ts, export: galaxies, args: [4096] }
inputs: { galaxies: 1, bodies: 4096 }
controls:
  - {
      kind: slider,
      input: softening,
      label: Softening,
      min: 0.00125,
      max: 100,
      log: true,
      value: 12,
    }
software: { bodies: 1024 }
pictureInputs: { bodies: 4096 }
check: { frames: 2, steps: 200 }
misuses:
  - id: no-softening
    name: no softening
    edits:
      - {
          file: body.hlsl,
          find: 'dot(r, r) + softening * softening',
          replace: 'dot(r, r)',
        }
    rule: none
    changesPicture: true
    explanation: Each body now meets itself at distance zero. Zero times infinity is NaN, and a NaN position draws nothing.
  - id: in-place
    name: update in place
    edits:
      - {
          find: "  [current, next] = [next, current];\n  draw(current);",
          replace: '  draw(next);',
        }
      - {
          file: body.hlsl,
          find: 'StructuredBuffer<Body> before : register(t0);',
          replace: '#define before after',
        }
    rule: none
    changesPicture: false
    explanation: Threads read a buffer that other threads are writing, so some see new positions and some old. Nothing reports it, and it looks almost right.
