title: One frame, many threads
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: parallel.ts
shaders: [scene.hlsl]
views: [timeline, statistics]
rows: { timeline: 6 }
show: { at: function record, code: false }
check: { frames: 3 }
controls:
  - kind: choice
    input: threads
    label: Recording threads
    options:
      [
        { label: 1, value: 1 },
        { label: 2, value: 2 },
        { label: 3, value: 3 },
        { label: 4, value: 4 },
        { label: 8, value: 8 },
      ]
    value: 2
    restart: true
