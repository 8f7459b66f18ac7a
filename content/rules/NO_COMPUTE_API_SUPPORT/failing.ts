function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 2,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});

const list = createList(D3D12_COMMAND_LIST_TYPE_COPY);
list.SetDescriptorHeaps([heap]);
list.Close();
