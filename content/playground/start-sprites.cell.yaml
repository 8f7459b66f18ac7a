title: Sprites
picture: A spiral galaxy of glowing points, gold at its centre and blue along its three arms.
program: draw.ts
shaders: [galaxy.hlsl]
edits:
  - { find: screen.hlsl, replace: galaxy.hlsl }
  - find: "  PS: D3DCompileFromFile('lake.hlsl'"
    replace: |2-
        GS: D3DCompileFromFile('galaxy.hlsl', 'GSMain', 'gs_5_1'),
        PS: D3DCompileFromFile('galaxy.hlsl'
  - find: const pipeline =
    replace: |-
      const additive = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
      additive.RenderTarget![0].BlendEnable = true;
      additive.RenderTarget![0].DestBlend = D3D12_BLEND_ONE;
      const pipeline =
  - {
      find: 'BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT)',
      replace: 'BlendState: additive',
    }
  - { find: TOPOLOGY_TYPE_TRIANGLE, replace: TOPOLOGY_TYPE_POINT }
  - { find: TRIANGLELIST, replace: POINTLIST }
  - { find: DrawInstanced(3, replace: "DrawInstanced(input('stars', 12000)" }
software: { stars: 1500 }
pictureInputs: { stars: 12000 }
show: { tab: galaxy.hlsl }
aspect: 1.5
