const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const ready = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const drawn = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();

  queue.Wait(ready, frame); // The GPU waits.
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(drawn, frame); // The GPU signals.

  work(6);
  ready.Signal(frame); // The CPU signals.
  drawn.SetEventOnCompletion(frame, null); // The CPU waits.
}
