title: States through one frame
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2
check: { frames: 2, steps: 300 }
still: true
views: [timeline, states]
explore: none
show: { at: function recordLegacy, code: false }
misuses:
  - id: no-transition
    name: leave out a transition
    edits:
      - find: "  list.ResourceBarrier([Transition(sign, RENDER_TARGET, READABLE)]);\n"
        replace: ''
    rule: INVALID_SUBRESOURCE_STATE
    changesPicture: true
    explanation: The tubes were drawn, but nothing has made them visible to shaders, which read the texture as it was before.
  - id: wrong-before
    name: a wrong before-state
    edits:
      - find: 'Transition(sign, RENDER_TARGET, READABLE)'
        replace: 'Transition(sign, D3D12_RESOURCE_STATE_COPY_DEST, READABLE)'
    rule: RESOURCE_BARRIER_BEFORE_AFTER_MISMATCH
    changesPicture: false
    explanation: The driver is told to finish a copy that never happened. This GPU finishes everything anyway, and another need not.
  - id: pixel-only
    name: readable by pixel shaders only
    edits:
      - { find: 'READABLE = PIXEL | NON_PIXEL', replace: READABLE = PIXEL }
    rule: INVALID_SUBRESOURCE_STATE
    changesPicture: false
    explanation: A compute shader reads the sign too, and that is another state.
