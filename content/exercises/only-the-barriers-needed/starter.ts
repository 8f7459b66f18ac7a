const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const UNORDERED_ACCESS = D3D12_RESOURCE_STATE_UNORDERED_ACCESS;
const { Transition, UAV } = CD3DX12_RESOURCE_BARRIER;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const list = device.CreateCommandList(
  0,
  DIRECT,
  device.CreateCommandAllocator(DIRECT),
);

const blob = D3DCompileFromFile('passes.hlsl', 'SIGNATURE', 'rootsig_1_1');
const signature = device.CreateRootSignature(0, blob);
const [fill, square, add] = ['Fill', 'Square', 'Add'].map((entry) => {
  const CS = D3DCompileFromFile('passes.hlsl', entry, 'cs_5_1');
  return device.CreateComputePipelineState({ pRootSignature: signature, CS });
});
const [a, b, result] = ['a', 'b', 'result'].map((name) => {
  const buffer = device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(256, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS),
    D3D12_RESOURCE_STATE_COMMON,
  );
  buffer.SetName(name);
  return buffer;
});
list.SetComputeRootSignature(signature);

// Fill b, and then a.
list.SetPipelineState(fill);
list.SetComputeRootUnorderedAccessView(0, b.GetGPUVirtualAddress());
list.Dispatch(1, 1, 1);
list.SetComputeRootUnorderedAccessView(0, a.GetGPUVirtualAddress());
list.Dispatch(1, 1, 1);

// Square a.
list.SetPipelineState(square);
list.Dispatch(1, 1, 1);

// Add b to a.
list.SetComputeRootShaderResourceView(1, b.GetGPUVirtualAddress());
list.SetPipelineState(add);
list.Dispatch(1, 1, 1);

// Copy a out.
list.CopyResource(result, a);

list.Close();
queue.ExecuteCommandLists([list]);
