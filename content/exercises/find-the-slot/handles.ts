const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const increment = device.GetDescriptorHandleIncrementSize(VIEWS);
const firstSlot = 4 * 3;

output('offset', firstSlot * increment);
output('slot', (firstSlot * 64) / increment + 2);
