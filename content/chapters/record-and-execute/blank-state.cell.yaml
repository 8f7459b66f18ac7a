title: Every recording starts blank
picture: A triangle with gold, green and violet corners, turning slowly.
program: triangle.ts
shaders: [triangle.hlsl]
show: { at: const placement, code: false }
misuses:
  - id: scissor-once
    name: set the scissor once
    edits:
      - find: '  list.RSSetScissorRects('
        replace: '  if (frame === 1) list.RSSetScissorRects('
    rule: DRAW_EMPTY_SCISSOR_RECTANGLE
    changesPicture: true
    explanation: From the second frame the scissor rectangle is empty, and every pixel of the triangle falls outside it.
  - id: signature-once
    name: set the root signature once
    edits:
      - find: '  list.SetGraphicsRootSignature('
        replace: '  if (frame === 1) list.SetGraphicsRootSignature('
    rule: COMMAND_LIST_DRAW_ROOT_SIGNATURE_NOT_SET
    changesPicture: true
    explanation: The pipeline was made with this signature, but the list does not take it from there.
  - id: one-back-buffer
    name: always draw to back buffer 0
    edits:
      - { find: swapChain.GetCurrentBackBufferIndex(), replace: '0' }
    rule: EXECUTECOMMANDLISTS_WRONGSWAPCHAINBUFFERREFERENCE
    changesPicture: true
    shows: nothing
    explanation: Direct3D 11 made buffer 0 mean the current one. Here every second frame goes to the buffer that is on the screen.
