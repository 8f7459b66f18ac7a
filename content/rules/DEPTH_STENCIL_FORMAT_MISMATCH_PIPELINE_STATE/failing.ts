const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createTarget(
  format: number,
  samples: number,
  flags: number,
  state: number,
) {
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 64, 64, 1, 1, samples, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

function createSlot(Type: number) {
  const heap = device.CreateDescriptorHeap({ Type, NumDescriptors: 1 });
  return heap.GetCPUDescriptorHandleForHeapStart();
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

pso.PS = null;
pso.NumRenderTargets = 0;
pso.RTVFormats = [];
pso.DepthStencilState = CD3DX12_DEPTH_STENCIL_DESC();
pso.DSVFormat = DXGI_FORMAT_D32_FLOAT;
const depth = createTarget(
  DXGI_FORMAT_D16_UNORM,
  1,
  D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
  D3D12_RESOURCE_STATE_DEPTH_WRITE,
);
const dsv = createSlot(D3D12_DESCRIPTOR_HEAP_TYPE_DSV);
device.CreateDepthStencilView(depth, null, dsv);

list.SetPipelineState(device.CreateGraphicsPipelineState(pso));
list.SetGraphicsRootSignature(device.CreateRootSignature(0, pso.VS!));
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 64, 64)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, 64, 64)]);
list.OMSetRenderTargets([], false, dsv);
list.DrawInstanced(3, 1, 0, 0);
list.Close();
queue.ExecuteCommandLists([list]);
