title: The blur on a compute queue
picture: Three looping neon tubes, pink, blue and amber, which light up the brick wall behind them.
program: neon.ts
shaders: [neon.hlsl]
aspect: 2
check: { frames: 2, steps: 300 }
still: true
views: [timeline, states]
rows: { timeline: 3 }
show: { at: function recordLegacy, code: false }
edits:
  - find: 'function recordLegacy('
    replace: |-
      const COMPUTE = D3D12_COMMAND_LIST_TYPE_COMPUTE;
      const computeQueue = device.CreateCommandQueue({ Type: COMPUTE });
      const computeAllocator = device.CreateCommandAllocator(COMPUTE);
      const compute = device.CreateCommandList1(0, COMPUTE);
      const drawn = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
      const blurred = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
      let step = 0;

      function recordLegacy(
  - find: |2-
        list.ResourceBarrier([Transition(sign, RENDER_TARGET, READABLE)]);

        bindForCompute(list);
        list.SetPipelineState(shrink);
        list.Dispatch(16, 8, 1);
        list.ResourceBarrier([UAV(glow)]);
        list.SetPipelineState(blurRows);
        list.Dispatch(1, 1, 1);
        list.ResourceBarrier([UAV(glow)]);
        list.SetPipelineState(blurColumns);
        list.Dispatch(2, 1, 1);
        list.ResourceBarrier([Transition(glow, UNORDERED_ACCESS, READABLE)]);

    replace: |2-
        list.ResourceBarrier([Transition(sign, RENDER_TARGET, NON_PIXEL)]);
        list.Close();
        queue.ExecuteCommandLists([list]);
        queue.Signal(drawn, ++step);

        computeAllocator.Reset();
        compute.Reset(computeAllocator, null);
        bindForCompute(compute);
        compute.SetPipelineState(shrink);
        compute.Dispatch(16, 8, 1);
        compute.ResourceBarrier([UAV(glow)]);
        compute.SetPipelineState(blurRows);
        compute.Dispatch(1, 1, 1);
        compute.ResourceBarrier([UAV(glow)]);
        compute.SetPipelineState(blurColumns);
        compute.Dispatch(2, 1, 1);
        compute.Close();
        computeQueue.Wait(drawn, step);
        computeQueue.ExecuteCommandLists([compute]);
        computeQueue.Signal(blurred, step);

        queue.Wait(blurred, step);
        begin();
        list.ResourceBarrier([Transition(sign, NON_PIXEL, READABLE)]);
misuses:
  - id: pixel-state
    name: a pixel state on the compute list
    edits:
      - find: "  list.ResourceBarrier([Transition(sign, NON_PIXEL, READABLE)]);\n"
        replace: ''
      - find: '  compute.Close();'
        replace: "  compute.ResourceBarrier([Transition(sign, NON_PIXEL, READABLE)]);\n  compute.Close();"
    rule: RESOURCE_BARRIER_INVALID_COMMAND_LIST_TYPE
    changesPicture: false
    explanation: A compute queue has no pixel shaders, and cannot name their state.
  - id: no-fence
    name: barriers, but no fence
    edits:
      - { find: "  queue.Wait(blurred, step);\n", replace: '' }
    rule: OBJECT_ACCESSED_WHILE_STILL_IN_USE
    changesPicture: true
    explanation: A barrier waits for its own queue only. The wall is lit from a buffer that the other queue has not finished.
