const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function note(text: string) {
  console.log(`${performance.now().toFixed(2)} ms: ${text}`);
}

// #region steps
const list = device.CreateCommandList(0, DIRECT, allocator, null);
drawScene(list, 1);
list.Close();
note('recorded');
queue.ExecuteCommandLists([list]);
note('submitted');
// #endregion

present(queue);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null); // Sleep until the GPU gets here.
note('drawn');
