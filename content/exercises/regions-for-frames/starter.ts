const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const Flags = D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE;
const FRAMES = 2;
const DISPATCHES = 3;
const MATERIALS = 10;

const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const CS = D3DCompileFromFile('shade.hlsl', 'main', 'cs_5_1');
const signature = device.CreateRootSignature(0, CS);
const pipeline = device.CreateComputePipelineState({
  pRootSignature: signature,
  CS,
});
const results = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(
    DISPATCHES * 1024,
    D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
  ),
  D3D12_RESOURCE_STATE_COMMON,
);

// Each material has a view in a staging heap.
const colours = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(MATERIALS * 256),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const increment = device.GetDescriptorHandleIncrementSize(VIEWS);
const staging = device.CreateDescriptorHeap({
  Type: VIEWS,
  NumDescriptors: MATERIALS,
});
const materials = Array.from({ length: MATERIALS }, (_, index) => {
  colours.Map(0, null).write(index * 256, [index / MATERIALS, 0.5, 0.25, 1]);
  const BufferLocation = colours.GetGPUVirtualAddress() + index * 256;
  const handle = staging.GetCPUDescriptorHandleForHeapStart() + index * increment;
  device.CreateConstantBufferView({ BufferLocation, SizeInBytes: 256 }, handle);
  return handle;
});

const heap = device.CreateDescriptorHeap({ Type: VIEWS, NumDescriptors: 6, Flags });
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();
let next: number;

function makeTable(source: number): number {
  const slot = next++;
  device.CopyDescriptorsSimple(1, cpuStart + slot * increment, source, VIEWS);
  return heap.GetGPUDescriptorHandleForHeapStart() + slot * increment;
}

for (let frame = 1; running(); frame++) {
  next = 0;
  const tables = [0, 3, 7].map((n) =>
    makeTable(materials[(frame + n) % MATERIALS]),
  );

  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);
  allocators[frame % FRAMES].Reset();
  list.Reset(allocators[frame % FRAMES], pipeline);
  list.SetDescriptorHeaps([heap]);
  list.SetComputeRootSignature(signature);
  tables.forEach((table, index) => {
    work(2);
    list.SetComputeRootDescriptorTable(0, table);
    list.SetComputeRootUnorderedAccessView(
      1,
      results.GetGPUVirtualAddress() + index * 1024,
    );
    list.Dispatch(1, 1, 1);
  });
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, frame);
}
