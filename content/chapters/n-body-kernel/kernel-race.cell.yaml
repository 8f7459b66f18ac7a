title: The kernels, raced on your GPU
picture: Two spiral galaxies, one blue and one amber, brush past each other and throw out long tails.
program: simulation.ts
shaders:
  [
    mine.hlsl,
    n-body/sliced.hlsl,
    n-body/paired.hlsl,
    n-body/tiled.hlsl,
    n-body/naive.hlsl,
    n-body/body.hlsl,
  ]
includes: [n-body/draw.hlsl, n-body/expose.hlsl]
edits:
  - find: |-
      (UAV, 1, 0)]),
    replace: |-
      (UAV, 1, 0)]),
        CD3DX12_ROOT_PARAMETER1.InitAsUnorderedAccessView(1),
  - find: const kernel = createKernel('tiled.hlsl', 'CSMain');
    replace: |-

      // The race sets these to the shapes that were fastest here.
      const [OWN, SLICES, GROUP] = input('sliced', [2, 32, 256]);
      const [KEPT, SHARES, RING] = input('paired', [4, 32, 4]);
      const rung = [
        { file: 'naive.hlsl', bodiesPerGroup: 128 },
        { file: 'tiled.hlsl', bodiesPerGroup: 128 },
        { file: 'sliced.hlsl', bodiesPerGroup: (GROUP / SLICES) * OWN, defines: { OWN, SLICES, GROUP } },
        { file: 'paired.hlsl', bodiesPerGroup: 64, defines: { OWN: KEPT, SHARES, RING } },
        { file: 'mine.hlsl', bodiesPerGroup: input('bodiesPerGroup', 128) },
      ][input('kernel', 1)];
      const kernel = createKernel(rung.file, 'CSMain', rung.defines);
      const pairs = rung.file === 'paired.hlsl' && createKernel(rung.file, 'CSPairs', rung.defines);
      const totals = createBuffer('totals', 24 * count);
  - find: |2-
        list.SetPipelineState(kernel);
        list.Dispatch(Math.ceil(count / 128), 1, 1);
    replace: |2-
        list.SetComputeRootUnorderedAccessView(3, totals.GetGPUVirtualAddress());
        if (pairs) {
          list.SetPipelineState(pairs);
          list.Dispatch(Math.ceil(count / (64 * KEPT)), SHARES, 1);
          list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.UAV(totals)]);
        }
        list.SetPipelineState(kernel);
        list.Dispatch(Math.ceil(count / rung.bodiesPerGroup), 1, 1);
show: { tab: mine.hlsl }
aspect: 1.5
gpuSpeed: 8
camera: { eye: [0, 1200, -950], target: [0, 0, 0], wasd: true }
assets:
  galaxies:
    { module: ../../assets/bodies.asset.ts, export: galaxies, args: [131072] }
inputs: { galaxies: 1, softening: 8, timeStep: 0.06 }
controls:
  - kind: choice
    input: kernel
    label: Kernel
    options:
      - { label: naive, value: 0 }
      - { label: tiled, value: 1 }
      - { label: sliced, value: 2 }
      - { label: paired, value: 3 }
      - { label: mine, value: 4 }
    value: 1
    restart: true
  - {
      kind: slider,
      input: bodies,
      label: Bodies,
      min: 256,
      max: 131072,
      step: 1,
      log: true,
      value: 8192,
      restart: true,
    }
  - kind: choice
    input: bodiesPerGroup
    label: Per group
    options:
      [
        { label: 8, value: 8 },
        { label: 16, value: 16 },
        { label: 32, value: 32 },
        { label: 64, value: 64 },
        { label: 128, value: 128 },
        { label: 256, value: 256 },
        { label: 512, value: 512 },
      ]
    value: 128
    restart: true
software: { bodies: 1024 }
pictureInputs: { bodies: 24576, kernel: 3, paired: [8, 2, 4] }
pictureFrame: 2
check: { frames: 2, steps: 200 }
