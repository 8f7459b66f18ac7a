title: Frame loop
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../chapters/fences/overlap.ts
shaders: [scene.hlsl]
views: [timeline, memory, statistics]
rows: { memory: 3 }
controls:
  - kind: choice
    input: frames
    label: Frames in flight
    options:
      [{ label: 1, value: 1 }, { label: 2, value: 2 }, { label: 3, value: 3 }]
    value: 2
    restart: true
