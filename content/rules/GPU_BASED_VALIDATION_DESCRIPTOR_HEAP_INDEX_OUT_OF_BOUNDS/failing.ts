const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 2,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();
const gpuStart = heap.GetGPUDescriptorHandleForHeapStart();
const increment = device.GetDescriptorHandleIncrementSize(
  D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
);

const CS = D3DCompileFromFile('shader.hlsl', 'CSMain', 'cs_5_1');
const signature = device.CreateRootSignature(0, CS);
const kernel = device.CreateComputePipelineState({ pRootSignature: signature, CS });

const results = createBuffer(
  D3D12_HEAP_TYPE_DEFAULT,
  256,
  D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
);
const bricks = createTexture(D3D12_RESOURCE_STATE_COMMON);
device.CreateShaderResourceView(bricks, null, cpuStart + increment);

list.SetPipelineState(kernel);
list.SetComputeRootSignature(signature);
list.SetComputeRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
list.SetDescriptorHeaps([heap]);
// The shader reads t1, the table's second descriptor.
list.SetComputeRootDescriptorTable(1, gpuStart + increment);
list.Dispatch(1, 1, 1);
list.Close();
queue.ExecuteCommandLists([list]);
