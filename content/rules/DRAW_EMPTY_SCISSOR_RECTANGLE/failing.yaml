edits:
  - find: list.RSSetScissorRects([CD3DX12_RECT(0, 0, 640, 360)]);
    replace: list.RSSetScissorRects([CD3DX12_RECT(0, 0, 0, 0)]);
