const fence = device.CreateFence(0);
fence.Signal(1);
console.log(fence.GetCompletedValue());
