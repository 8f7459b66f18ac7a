// Red counts the faces and green the mips.
const subresources = [];
for (let face = 0; face < 6; face++) {
  for (const mip of [0, 1])
    subresources.push(new Uint32Array(mip ? 4 : 16).fill(40 * (face + 1) + ((200 * mip) << 8)));
}
const table = CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable([
  CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0),
]);
setPipeline(
  'cube-map.hlsl',
  createSignature([table], [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_LINEAR)]),
  {},
);
bindTexture(CD3DX12_RESOURCE_DESC.Tex2D(FORMAT, 4, 4, 6, 2), subresources, {
  Format: FORMAT,
  ViewDimension: D3D12_SRV_DIMENSION_TEXTURECUBE,
  Shader4ComponentMapping: D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING,
  TextureCube: { MipLevels: -1 },
});
drawToBackBuffer();
list.DrawInstanced(3, 1, 0, 0);
show();
