title: Resizing the swap chain
picture: A turning sunflower head of round seeds, gold at the centre and blue at the rim.
program: flower.ts
shaders: [flower.hlsl]
views: [timeline]
check: { frames: 4, steps: 3000 }
show: { at: function resize, views: [] }
edits:
  - find: 'for (let frame = 1;'
    replace: |-
      function resize(scale: number, lastFrame: number) {
        fence.SetEventOnCompletion(lastFrame, null);
        for (const buffer of backBuffers) buffer.Release();
        [width, height] = input('size').map((side) => Math.ceil(side * scale));
        swapChain.ResizeBuffers(2, width, height);
        backBuffers = [0, 1].map((index) => swapChain.GetBuffer(index));
      }

      for (let frame = 1;
  - find: "  const slot = frame % FRAMES;\n"
    replace: |2
        // Somebody keeps dragging the window's corner.
        if (frame % 150 === 3) resize(frame % 300 === 3 ? 1 : 0.2, frame - 1);
        const slot = frame % FRAMES;
misuses:
  - id: no-flush
    name: resize with frames in flight
    edits:
      - { find: "  fence.SetEventOnCompletion(lastFrame, null);\n", replace: '' }
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    shows: nothing
    explanation: The old buffers are destroyed while the GPU is drawing to one of them.
  - id: held
    name: keep the old buffers
    edits:
      - {
          find: "  for (const buffer of backBuffers) buffer.Release();\n",
          replace: '',
        }
    rule: SWAP_CHAIN_BUFFERS_HELD
    changesPicture: true
    shows: an earlier frame
    explanation: A swap chain cannot replace a buffer to which you still hold a reference.
