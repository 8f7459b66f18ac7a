const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const note = (text: string) => console.log(performance.now().toFixed(2), text);

// #region steps
const list = device.CreateCommandList(0, DIRECT, allocator, null);
drawScene(list, 1);
list.Close();
note('ms: recorded');
queue.ExecuteCommandLists([list]);
note('ms: submitted');
// #endregion

present(queue);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null); // Sleep until the GPU gets here.
note('ms: drawn');
