title: Frames in flight
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: overlap.ts
shaders: [scene.hlsl]
views: [timeline, statistics]
show: { at: for (let }
controls:
  - kind: choice
    input: frames
    label: Frames in flight
    options: [{ label: 1, value: 1 }, { label: 2, value: 2 }]
    value: 1
    restart: true
