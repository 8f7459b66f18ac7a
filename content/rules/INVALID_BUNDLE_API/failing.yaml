edits:
  - find: list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 64, 64)]);
    replace: bundle.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 64, 64)]);
