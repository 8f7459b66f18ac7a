title: The whole renderer, with your files
picture: The still life, or the model, maps and sky that you have chosen.
program: renderer.ts
resizes: true
shaders:
  - light/lit.hlsl
  - light/brdf.hlsl
  - light/prefilter.hlsl
  - light/sampling.hlsl
  - light/tone.hlsl
  - light/display.hlsl
# Vertex colours. Each tab's edits work without the other's, as a reader may have saved only one from before them.
edits:
  - find: "const MAPS = {\n"
    replace: |
      // With a stride of 0, every vertex reads the same colour.
      const white = new Uint16Array(4).fill(0xffff);
      const noColors = {
        ...uploadMesh(white, D3D12_RESOURCE_STATE_GENERIC_READ),
        StrideInBytes: 0,
      };

      const MAPS = {
  - find: "    return {\n      maps,\n"
    replace: |2
          const tints = model[`colors${part}`];
          return {
            maps,
            colors: tints ? { ...uploadMesh(tints, state), StrideInBytes: 8 } : noColors,
  - find: "AlignedByteOffset: 24 },\n"
    replace: |
      AlignedByteOffset: 24 },
          { SemanticName: 'COLOR', Format: DXGI_FORMAT_R16G16B16A16_UNORM, InputSlot: 1 },
  - find: "'VSMain', 'vs_5_1')"
    replace: "'VSMain', 'vs_5_1', { VERTEX_COLORS: 1 })"
  - { find: 'maps, vertices, indices', replace: 'maps, vertices, colors, indices' }
  - { find: '(0, [vertices])', replace: '(0, [vertices, colors])' }
  - file: lit.hlsl
    find: "  float2 uv : TEXCOORD;\n"
    replace: "  float2 uv : TEXCOORD;\n  float3 color : COLOR;\n"
  - file: lit.hlsl
    find: "float3 normal : NORMAL,\n"
    replace: |
      float3 normal : NORMAL,
      #ifdef VERTEX_COLORS
                     float3 color : COLOR,
      #endif
  - file: lit.hlsl
    find: "turned, uv };\n"
    replace: |
      turned, uv, 1, 1, 1 };
      #ifdef VERTEX_COLORS
        s.color = color;
      #endif
  - {
      file: lit.hlsl,
      find: 'm.albedo = albedoMap',
      replace: 'm.albedo = s.color * albedoMap',
    }
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { at: "if (changed('cubes'" }
still: true
camera: { eye: [-2.7, 2.7, -7.2], target: [0, 0.97, 0] }
controls:
  - {
      kind: slider,
      input: sunAngle,
      label: Sun and sky,
      min: -180,
      max: 180,
      step: 1,
      unit: °,
      value: 135,
    }
  - {
      kind: slider,
      input: stops,
      label: Exposure,
      min: -4,
      max: 4,
      step: 0.1,
      unit: stops,
      value: 0,
    }
assets:
  ball:
    module: scene.asset.ts
    export: ball
    drop: { label: Your texture maps, read: readBall }
  model:
    module: scene.asset.ts
    export: model
    drop:
      { label: Your glTF model, accept: '.glb,.gltf,.bin,image/*', read: readModel }
  props: { module: scene.asset.ts, export: props }
  sky:
    module: scene.asset.ts
    export: hall
    drop: { label: Your .hdr sky, accept: .hdr, read: readSky }
