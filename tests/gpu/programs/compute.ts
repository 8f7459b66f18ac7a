// Two dispatches add to one buffer, and the CPU reads it back.
const desc = CD3DX12_RESOURCE_DESC.Buffer(32, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS);
const sums = createResource(desc, D3D12_RESOURCE_STATE_COMMON);
const readback = createResource(
  CD3DX12_RESOURCE_DESC.Buffer(32),
  D3D12_RESOURCE_STATE_COPY_DEST,
  D3D12_HEAP_TYPE_READBACK,
);
const { InitAsConstants, InitAsUnorderedAccessView } = CD3DX12_ROOT_PARAMETER1;
const pRootSignature = createSignature([InitAsConstants(1, 0), InitAsUnorderedAccessView(0)]);
const CS = D3DCompileFromFile('compute.hlsl', 'CSMain', 'cs_5_1');

list.SetPipelineState(device.CreateComputePipelineState({ pRootSignature, CS }));
list.SetComputeRootSignature(pRootSignature);
list.SetComputeRootUnorderedAccessView(1, sums.GetGPUVirtualAddress());
list.SetComputeRoot32BitConstant(0, 1, 0);
list.Dispatch(2, 1, 1);
if (input('barrier', 1)) list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.UAV(sums)]);
list.SetComputeRoot32BitConstant(0, 100, 0);
list.Dispatch(2, 1, 1);
list.ResourceBarrier([
  Transition(sums, D3D12_RESOURCE_STATE_UNORDERED_ACCESS, D3D12_RESOURCE_STATE_COPY_SOURCE),
]);
list.CopyResource(readback, sums);
execute();
output('sums', [...new Uint32Array(readback.Map(0, null).read(0, 32).buffer)]);
