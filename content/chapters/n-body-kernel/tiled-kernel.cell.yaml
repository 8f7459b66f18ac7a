title: The sample's kernel
picture: Two small galaxies, one blue and one amber, circle the empty point between them.
program: simulation.ts
shaders: [n-body/tiled.hlsl, n-body/body.hlsl]
includes: [n-body/draw.hlsl, n-body/expose.hlsl]
show: { tab: tiled.hlsl, at: '#define TILE' }
aspect: 1.5
gpuSpeed: 8
camera: { eye: [0, 1200, -950], target: [0, 0, 0], wasd: true }
assets:
  galaxies: { module: ../../assets/bodies.asset.ts, export: galaxies, args: [2048] }
inputs: { galaxies: 1, softening: 16, timeStep: 0.15 }
controls:
  - kind: choice
    input: bodies
    label: Bodies
    options:
      [
        { label: 639, value: 639 },
        { label: 640, value: 640 },
        { label: 641, value: 641 },
        { label: 1793, value: 1793 },
      ]
    value: 641
    restart: true
check: { frames: 2, steps: 200 }
pictureFrame: 36
pictureInputs: { timeStep: 0.45, softening: 24 }
misuses:
  - id: phantoms
    name: phantoms left in
    edits:
      - {
          file: tiled.hlsl,
          find: "    acceleration -= phantoms * pull(here, 0);\n",
          replace: '',
        }
    rule: none
    changesPicture: true
    explanation: The zeros in the last tile pull like a heavy, invisible body at the origin. With 640 bodies there are none.
  - id: static-descriptors
    name: no promise of zeros
    edits:
      - {
          find: D3D12_DESCRIPTOR_RANGE_FLAG_DESCRIPTORS_VOLATILE,
          replace: D3D12_DESCRIPTOR_RANGE_FLAG_NONE,
        }
    rule: none
    changesPicture: true
    explanation: Reads past the view find what lies there in the buffer. The kernel still subtracts phantoms that it never added, so the origin repels.
  - id: no-first-barrier
    name: no barrier after loading
    edits:
      - {
          file: tiled.hlsl,
          find: "        GroupMemoryBarrierWithGroupSync(); // the tile is full\n",
          replace: '',
        }
    rule: GROUP_RACE
    changesPicture: false
    explanation: A thread may start summing before its neighbours have stored their bodies.
  - id: no-second-barrier
    name: no barrier after summing
    edits:
      - {
          file: tiled.hlsl,
          find: "        GroupMemoryBarrierWithGroupSync(); // everyone has finished with it\n",
          replace: '',
        }
    rule: GROUP_RACE
    changesPicture: false
    explanation: A fast thread may store a body of the next tile while a slow one is still summing this one.
