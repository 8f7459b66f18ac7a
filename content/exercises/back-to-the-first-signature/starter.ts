function createPass(entry: string) {
  const CS = D3DCompileFromFile('passes.hlsl', entry, 'cs_5_1');
  const signature = device.CreateRootSignature(0, CS);
  const desc = { pRootSignature: signature, CS };
  return { signature, pipeline: device.CreateComputePipelineState(desc) };
}

const add = createPass('Add');
const scale = createPass('Scale');
const values = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(256, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS),
  D3D12_RESOURCE_STATE_COMMON,
);
const address = values.GetGPUVirtualAddress();

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function dispatch(): void {
  list.Dispatch(1, 1, 1);
  list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.UAV(values)]);
}

// Add 1.5.
list.SetComputeRootSignature(add.signature);
list.SetPipelineState(add.pipeline);
list.SetComputeRoot32BitConstants(0, [1.5]);
list.SetComputeRootUnorderedAccessView(1, address);
dispatch();

// Scale by 0.25.
list.SetPipelineState(scale.pipeline);
list.SetComputeRoot32BitConstants(0, [0.25]);
dispatch();

// Add 1.5 again.
list.SetPipelineState(add.pipeline);
dispatch();

list.Close();
queue.ExecuteCommandLists([list]);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);
