const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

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

list.SetPipelineState(device.CreateGraphicsPipelineState(pso));
list.SetGraphicsRootSignature(device.CreateRootSignature(0, pso.VS!));
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 64, 64)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, 64, 64)]);
list.DrawInstanced(3, 1, 0, 0);
list.Close();
queue.ExecuteCommandLists([list]);
