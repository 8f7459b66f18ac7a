const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const fence = device.CreateFence(0);
const gate = device.CreateFence(0);
const passed = device.CreateFence(0);

queue.Signal(fence, 7);
queue.Signal(fence, 4);
queue.Signal(passed, 1);
queue.Wait(gate, 1);
queue.Signal(fence, 9);
passed.SetEventOnCompletion(1, null);
output('held', fence.GetCompletedValue());

gate.Signal(5);
queue.Signal(passed, 2);
passed.SetEventOnCompletion(2, null);
output('opened', fence.GetCompletedValue());
