const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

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

const CS = D3DCompileFromFile('shader.hlsl', 'CSMain', 'cs_5_1');
const signature = device.CreateRootSignature(0, CS);
const kernel = device.CreateComputePipelineState({ pRootSignature: signature, CS });

const image = createTexture(
  D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
  D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
);
const view = {
  ViewDimension: D3D12_UAV_DIMENSION_TEXTURE2DARRAY,
  Texture2DArray: { ArraySize: 1 },
};
device.CreateUnorderedAccessView(image, null, view, cpuStart);

list.SetPipelineState(kernel);
list.SetComputeRootSignature(signature);
list.SetDescriptorHeaps([heap]);
list.SetComputeRootDescriptorTable(0, gpuStart);
list.Dispatch(1, 1, 1);
list.Close();
queue.ExecuteCommandLists([list]);
