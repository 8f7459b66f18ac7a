title: The same frame, in either kind of barrier
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2
check: { frames: 2, steps: 300 }
still: true
views: [timeline, states]
explore: none
inputs: { preferEnhanced: 1 }
capabilities: { enhancedBarriers: true }
show: { at: function recordEnhanced }
misuses:
  - id: false-sync-none
    name: a false SYNC_NONE
    edits:
      - find: 'forBuffer(glow, COMPUTED, READ)'
        replace: 'forBuffer(glow, untouched(), READ)'
    rule: INCOMPATIBLE_BARRIER_VALUES
    changesPicture: true
    explanation: The barrier promises that there is nothing to wait for. The wall is lit before the columns are blurred, so the light spreads only sideways.
  - id: narrow-sync
    name: hold back too few stages
    edits:
      - find: D3D12_BARRIER_SYNC_ALL_SHADING
        replace: D3D12_BARRIER_SYNC_PIXEL_SHADING
    rule: INCOMPATIBLE_BARRIER_SYNC
    changesPicture: false
    explanation: Only pixel shaders wait for the sign. The dispatch that shrinks it is free to start too soon.
