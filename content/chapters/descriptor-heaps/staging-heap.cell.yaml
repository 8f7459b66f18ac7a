title: Copying descriptors as they are needed
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows.
program: balls.ts
shaders: [balls.hlsl]
aspect: 2
assets:
  balls: { module: balls.asset.ts }
still: true
views: [descriptors]
rows: { descriptors: 2 }
check: { frames: 2, steps: 300 }
show: { at: const staged, code: false }
edits:
  - find: |-
      textures.forEach((texture, ball) => {
        const handle = cpuStart + ball * increment;
        device.CreateShaderResourceView(texture, null, handle);
      });
    replace: |-

      const staging = device.CreateDescriptorHeap({
        Type: VIEWS,
        NumDescriptors: BALLS,
      });
      const stagingStart = staging.GetCPUDescriptorHandleForHeapStart();
      const staged = textures.map((texture, ball) => {
        const handle = stagingStart + ball * increment;
        device.CreateShaderResourceView(texture, null, handle);
        return handle;
      });
      const next = new Atomic(0);
  - find: '  list.SetGraphicsRootDescriptorTable(1, gpuStart + ball * increment);'
    replace: |2-
        const slot = next.fetch_add(1);
        const destination = cpuStart + slot * increment;
        device.CopyDescriptorsSimple(1, destination, staged[ball], VIEWS);
        list.SetGraphicsRootDescriptorTable(1, gpuStart + slot * increment);
  - { find: 'NumDescriptors: 12', replace: 'NumDescriptors: FRAMES * BALLS' }
  - find: '  const list = begin(middle, frame);'
    replace: "  next.store(((frame - 1) % FRAMES) * BALLS);\n  const list = begin(middle, frame);"
misuses:
  - id: one-slot
    name: one slot for every draw
    edits:
      - { find: next.fetch_add(1), replace: next.load() }
    rule: STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
    changesPicture: true
    explanation: All eight copies are over before the first draw runs, so every draw finds the last of them.
  - id: visible-source
    name: copy from a shader-visible heap
    edits:
      - find: 'NumDescriptors: BALLS,'
        replace: "NumDescriptors: BALLS,\n  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,"
    rule: COPY_DESCRIPTORS_WRITE_ONLY_DESCRIPTOR
    changesPicture: true
    explanation: The CPU may write to a shader-visible heap, and may not read from one. Here nothing is copied.
