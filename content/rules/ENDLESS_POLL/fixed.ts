const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const fence = device.CreateFence(0);

queue.Signal(fence, 1);
queue.Signal(fence, 2);
while (fence.GetCompletedValue() < 1) {}
