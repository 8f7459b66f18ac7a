title: Two frames, or three?
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: overlap.ts
shaders: [scene.hlsl]
views: [timeline, statistics]
show: { at: for (let, code: false, picture: false }
edits:
  - find: "  allocator.Reset();\n"
    replace: "  const late = input('late', 0);\n  if (late > 0 && frame % 6 === 0) work(late);\n  allocator.Reset();\n"
controls:
  - kind: choice
    input: frames
    label: Frames in flight
    options:
      [{ label: 1, value: 1 }, { label: 2, value: 2 }, { label: 3, value: 3 }]
    value: 2
    restart: true
  - {
      kind: slider,
      input: late,
      label: Extra work in every sixth frame,
      min: 0,
      max: 30,
      step: 1,
      value: 0,
      unit: ms,
    }
