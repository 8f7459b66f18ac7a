const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_COPY);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_COPY, allocator);
