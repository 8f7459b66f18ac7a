// A frame of `input('draws')` draws, each with root constants of its own.
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0);
const SCENE_DRAWS = 127;
const draws = input('draws', 1000);

for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  for (let draw = SCENE_DRAWS; draw < draws; draw++) {
    list.SetGraphicsRoot32BitConstants(2, [draw, frame, 1, 0]);
    list.DrawInstanced(54, 1, 0, 0);
  }
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
