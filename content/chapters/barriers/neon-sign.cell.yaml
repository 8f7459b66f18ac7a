title: Six passes and their barriers
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2.3
edits: [{ file: neon.hlsl, find: place.x / 2, replace: place.x / 2.3 }]
check: { frames: 2, steps: 300 }
pictureFrame: 2
show: { at: function recordLegacy, code: false }
