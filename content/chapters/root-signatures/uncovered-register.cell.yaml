title: The signature must cover the shader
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
show:
  { at: 'ParameterType: D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE', code: false }
misuses:
  - id: uncovered
    name: leave a register uncovered
    edits:
      - { find: 'BaseShaderRegister: 0,', replace: 'BaseShaderRegister: 1,' }
    rule: CREATEGRAPHICSPIPELINESTATE_PS_ROOT_SIGNATURE_MISMATCH
    changesPicture: false
    explanation: The table now feeds `t1`, and the pixel shader reads `t0`. The pipeline is never created, so nothing is drawn.
  - id: hidden
    name: hide the table from the pixel shader
    edits:
      - {
          find: D3D12_SHADER_VISIBILITY_PIXEL,
          replace: D3D12_SHADER_VISIBILITY_VERTEX,
        }
    rule: CREATEGRAPHICSPIPELINESTATE_PS_ROOT_SIGNATURE_MISMATCH
    changesPicture: false
    explanation: The register is right, but only the vertex shader can see it.
  - id: swapped
    name: point every table at the first slot
    edits:
      - { find: 'gpuStart + index * increment', replace: gpuStart }
    rule: none
    changesPicture: true
    explanation: Every register is covered and every argument is valid. Nothing can know that you meant another texture.
