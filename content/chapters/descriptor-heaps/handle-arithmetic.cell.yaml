title: Start plus index times increment
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows.
program: balls.ts
shaders: [balls.hlsl]
aspect: 2
assets:
  balls: { module: balls.asset.ts }
still: true
views: [descriptors]
check: { frames: 2, steps: 300 }
show: { at: const increment, code: false }
misuses:
  - id: off-by-one
    name: a handle that is off by one
    edits:
      - find: 'gpuStart + ball * increment'
        replace: 'gpuStart + (ball + 1) * increment'
    rule: GPU_BASED_VALIDATION_DESCRIPTOR_UNINITIALIZED
    changesPicture: true
    explanation: Seven balls get their neighbour's texture, which is legal. The last reads a slot that was never written.
  - id: fixed-increment
    name: the increment of another GPU
    edits:
      - { find: 'device.GetDescriptorHandleIncrementSize(VIEWS)', replace: '64' }
    rule: INVALID_DESCRIPTOR_HANDLE
    changesPicture: true
    explanation: This device's increment is 32, so the views land in every second slot, and the last two beyond the heap.
