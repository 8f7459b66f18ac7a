kind: sync
title: Barriers for any device
chapter: barriers
level: hard
minutes: 18
objectives:
  - Use `SYNC_NONE` only where it is true
  - Write a fall-back to legacy barriers that really runs
prerequisites: [only-the-barriers-needed]
prompt: |
  Each frame clears a texture and copies it to the back buffer. The program has two
  faults. One of its enhanced barriers makes a false promise, and it assumes that every
  device has them. Make it right on a device without them, and on one with them, where
  it must not call `ResourceBarrier`. Keep the clear and the copy, and go on reusing the
  allocator's memory.
hints:
  - Before which of the four barriers has this submission already touched the texture?
  - '`enhanced` already holds the answer from the device, and `canvas` is created to suit.'
  - Each `Side` could carry a legacy state as well, for `barrier` to use in a `Transition`.
explanation: |
  The clear comes just before the first barrier on `canvas`, so that barrier must wait
  for `SYNC_RENDER_TARGET` and flush `ACCESS_RENDER_TARGET`. The back buffer's two uses
  of `SYNC_NONE` are true. For the fall-back, each side names its legacy state too, and
  `barrier` chooses between the two calls in one place, so that none can be missed.
solution:
  - find: 'barrier(canvas, { ...IDLE, layout: DRAWN.layout }, SOURCE);'
    replace: 'barrier(canvas, DRAWN, SOURCE);'
  - find: 'const DRAWN = {'
    replace: "const DRAWN = {\n  state: RENDER_TARGET,"
  - find: 'const SOURCE = {'
    replace: "const SOURCE = {\n  state: D3D12_RESOURCE_STATE_COPY_SOURCE,"
  - find: 'const DESTINATION = {'
    replace: "const DESTINATION = {\n  state: D3D12_RESOURCE_STATE_COPY_DEST,"
  - find: 'const IDLE = {'
    replace: "const IDLE = {\n  state: D3D12_RESOURCE_STATE_PRESENT,"
  - find: '  const one ='
    replace: |2-
        if (!enhanced) {
          const { Transition } = CD3DX12_RESOURCE_BARRIER;
          return list.ResourceBarrier([Transition(texture, before.state, after.state)]);
        }
        const one =
second:
  - find: 'barrier(canvas, DRAWN, SOURCE);'
    replace: 'barrier(canvas, { ...DRAWN, sync: D3D12_BARRIER_SYNC_ALL }, SOURCE);'
checks:
  - check: safe
    id: enhanced
    title: Right with enhanced barriers
    frames: 3
    steps: 600
    longSteps: 4000
    steady: true
    capabilities: { enhancedBarriers: true }
  - check: safe
    id: legacy
    title: Right without them
    frames: 3
    steps: 600
    longSteps: 4000
    steady: true
    capabilities: { enhancedBarriers: false }
  - { check: sameWork }
  - check: sameWork
    id: sameFallBack
    title: Does it without enhanced barriers too
    capabilities: { enhancedBarriers: false }
  - check: measure
    id: modern
    title: Uses enhanced barriers where there are any
    of: calls:ResourceBarrier
    points: 0
    long: true
    atMost: 0
  - check: measure
    id: copies
    title: Copies every frame
    of: copies
    points: 0
    long: true
    atLeast: 100%
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: reuseFallBack
    title: Reuses it without enhanced barriers too
    of: allocatorRecords
    points: 0
    long: true
    capabilities: { enhancedBarriers: false }
    atMost: 300%
wrong:
  - why: Clears after the copy, and so shows each frame late.
    answer:
      - {
          find: '  list.ClearRenderTargetView(target, [',
          replace: '  const clear = () => list.ClearRenderTargetView(target, [',
        }
      - { find: '  list.Close();', replace: "  clear();\n  list.Close();" }
    fails: sameWork
  - why: Mends the promise, and has no fall-back.
    answer: [{ find: 'if (!enhanced)', replace: 'if (false)' }]
    fails: legacy
    rule: ENHANCED_BARRIERS_NOT_SUPPORTED
  - why: Falls back, and keeps the false promise.
    answer:
      - find: 'barrier(canvas, DRAWN, SOURCE);'
        replace: 'barrier(canvas, { ...DRAWN, sync: IDLE.sync, access: IDLE.access }, SOURCE);'
    fails: enhanced
    rule: INCOMPATIBLE_BARRIER_VALUES
  - why: Uses legacy barriers on a texture that has an enhanced layout.
    answer: [{ find: 'if (!enhanced)', replace: 'if (true)' }]
    fails: enhanced
    rule: BARRIER_INTEROP_INVALID_LAYOUT
  - why: Falls back to no barriers at all.
    answer:
      - find: 'return list.ResourceBarrier([Transition(texture, before.state, after.state)]);'
        replace: 'return;'
    fails: legacy
