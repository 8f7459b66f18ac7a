// Five frames of 40 calls each, with two frames in flight.
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0);
const done = CreateEvent();

for (let frame = 1; running(); frame++) {
  if (fence.GetCompletedValue() < frame - 2) {
    fence.SetEventOnCompletion(frame - 2, done);
    WaitForSingleObject(done, INFINITE);
  }
  allocators[frame % 2].Reset();
  list.Reset(allocators[frame % 2], null);
  drawScene(list, frame);
  for (let draw = 0; draw < 10; draw++) {
    list.SetGraphicsRoot32BitConstants(2, [draw, 0, 1, 0]);
    list.DrawInstanced(54, 1, 0, 0);
  }
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, frame);
}
