title: Three dispatches, one buffer
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2
check: { frames: 2, steps: 300 }
pictureFrame: 2
wipe: true
show: { at: 'Transition(sign, RENDER_TARGET, READABLE)', code: false }
misuses:
  - id: no-second
    name: no barrier between the blurs
    edits:
      - find: "  list.ResourceBarrier([UAV(glow)]);\n  list.SetPipelineState(blurColumns);"
        replace: '  list.SetPipelineState(blurColumns);'
    rule: MISSING_UAV_BARRIER
    changesPicture: true
    explanation: The columns are blurred from the buffer as it was before the rows were, and that result lands last. The light runs only up and down.
  - id: no-first
    name: no barrier after the shrink
    edits:
      - find: "  list.ResourceBarrier([UAV(glow)]);\n  list.SetPipelineState(blurRows);"
        replace: '  list.SetPipelineState(blurRows);'
    rule: MISSING_UAV_BARRIER
    changesPicture: true
    explanation: The blur starts from what the buffer held before this frame, and overwrites the new copy. No light ever gets in.
