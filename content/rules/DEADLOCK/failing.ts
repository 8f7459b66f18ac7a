const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const fence = device.CreateFence(0);

queue.Wait(fence, 1);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);
