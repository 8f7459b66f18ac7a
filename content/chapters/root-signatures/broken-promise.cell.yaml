title: A promise that you did not know you made
picture: Four planets turn against a starry sky. The largest has rings.
program: planets.ts
shaders: [planets.hlsl, sky.hlsl]
aspect: 2
assets:
  desert: { module: ../../assets/planets.asset.ts, export: planet, args: [0, 192] }
  ocean: { module: ../../assets/planets.asset.ts, export: planet, args: [1] }
  giant: { module: ../../assets/planets.asset.ts, export: planet, args: [2] }
  ice: { module: ../../assets/planets.asset.ts, export: planet, args: [3, 192] }
check: { frames: 2, steps: 300 }
show: { at: '  record(time);', views: [] }
capabilities: { rootSignature11: true }
views: [descriptors]
misuses:
  - id: late-descriptor
    name: change a static descriptor
    edits:
      - find: "  record(time);\n"
        replace: |2
            device.CreateShaderResourceView(maps[2], null, cpuStart + 2 * increment);
            record(time);
            device.CreateShaderResourceView(maps[1], null, cpuStart + 2 * increment);
    rule: STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
    changesPicture: true
    explanation: The slot is rewritten after the table was recorded and before the list is submitted. Version 1.0 allows that. The default of version 1.1 does not.
