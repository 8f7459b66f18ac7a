const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const fence = device.CreateFence(0);

const value = 1;
queue.Signal(fence, value);
fence.SetEventOnCompletion(value, null);
