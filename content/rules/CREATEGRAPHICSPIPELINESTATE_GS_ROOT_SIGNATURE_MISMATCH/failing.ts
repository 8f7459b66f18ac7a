function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(0, D3D12SerializeVersionedRootSignature(desc));
}

const pso: D3D12_GRAPHICS_PIPELINE_STATE_DESC = {
  VS: D3DCompileFromFile('shader.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('shader.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(),
  BlendState: CD3DX12_BLEND_DESC(),
  SampleMask: UINT_MAX,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [DXGI_FORMAT_R8G8B8A8_UNORM],
  SampleDesc: { Count: 1 },
};

pso.GS = D3DCompileFromFile('shader.hlsl', 'GSMain', 'gs_5_1');
pso.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_POINT;
pso.pRootSignature = createSignature([
  CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 1),
]);
const pipeline = device.CreateGraphicsPipelineState(pso);
