title: One function, twenty-one materials
picture: >-
  Three rows of spheres, in gold, blue glaze and copper, each going from a mirror
  finish to a matt one.
program: spheres.ts
resizes: true
shaders: [light/brdf.hlsl, light/spheres.hlsl]
includes:
  [light/display.hlsl, light/phong.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 12 }
pictureInputs: { rays: 32 }
show: { tab: brdf.hlsl, code: false }
still: true
aspect: 2.3
inputs: { grid: [7, 3], lamp: 0.8 }
controls:
  - {
      kind: slider,
      input: angle,
      label: Light,
      hue: l,
      min: -150,
      max: 150,
      step: 1,
      unit: °,
      value: -30,
    }
edits:
  - file: spheres.hlsl
    find: "  if (grid.y > 1) m.metalness = along.y;\n"
    replace: |2
        float3 colors[3] = { 0.95, 0.5, 0.32, 0.004, 0.06, 0.22, 1, 0.71, 0.29 };
        m.albedo = colors[uint(cell.y)];
        m.metalness = cell.y != 1;
        m.roughness = lerp(0.06, 0.7, along.x);
