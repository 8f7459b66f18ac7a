edits:
  - find: list.SetGraphicsRootSignature(own);
    replace: list.SetGraphicsRootSignature(other);
