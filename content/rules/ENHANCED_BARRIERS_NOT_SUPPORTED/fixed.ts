const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const { Transition } = CD3DX12_RESOURCE_BARRIER;

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

// This program runs on a device that has no enhanced barriers.
const upload = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
const data = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
const readback = createBuffer(D3D12_HEAP_TYPE_READBACK, 256);
list.CopyResource(data, upload);
const options = device.CheckFeatureSupport(D3D12_FEATURE_D3D12_OPTIONS12);
if (options.EnhancedBarriersSupported) {
  list.Barrier([
    CD3DX12_BARRIER_GROUP([
      CD3DX12_BUFFER_BARRIER(
        D3D12_BARRIER_SYNC_COPY,
        D3D12_BARRIER_SYNC_COPY,
        D3D12_BARRIER_ACCESS_COPY_DEST,
        D3D12_BARRIER_ACCESS_COPY_SOURCE,
        data,
      ),
    ]),
  ]);
} else {
  list.ResourceBarrier([
    Transition(
      data,
      D3D12_RESOURCE_STATE_COPY_DEST,
      D3D12_RESOURCE_STATE_COPY_SOURCE,
    ),
  ]);
}
list.CopyResource(readback, data);
list.Close();
queue.ExecuteCommandLists([list]);
