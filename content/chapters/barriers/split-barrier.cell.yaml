title: A transition in two halves
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2
check: { frames: 2, steps: 300 }
still: true
views: [timeline, states]
explore: none
show: { at: function recordLegacy, picture: false }
edits:
  - find: |2-
        drawWall();
        list.ResourceBarrier([Transition(sign, RENDER_TARGET, READABLE)]);
    replace: |2-
        const BEGIN = D3D12_RESOURCE_BARRIER_FLAG_BEGIN_ONLY;
        const END = D3D12_RESOURCE_BARRIER_FLAG_END_ONLY;
        const toReadable = Transition(sign, RENDER_TARGET, READABLE);
        list.ResourceBarrier([{ ...toReadable, Flags: BEGIN }]);
        drawWall();
        list.ResourceBarrier([{ ...toReadable, Flags: END }]);
misuses:
  - id: never-ended
    name: never end the barrier
    edits:
      - find: "  list.ResourceBarrier([{ ...toReadable, Flags: END }]);\n"
        replace: ''
    rule: INVALID_SUBRESOURCE_STATE
    changesPicture: true
    explanation: Only the second half waits. Until then the texture is in neither state.
