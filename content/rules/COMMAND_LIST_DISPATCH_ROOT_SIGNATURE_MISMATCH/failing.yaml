edits:
  - find: list.SetComputeRootSignature(signature);
    replace: list.SetComputeRootSignature(other);
