edits:
  - find: |
      const { HighestVersion } = device.CheckFeatureSupport(
        D3D12_FEATURE_ROOT_SIGNATURE,
        { HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_1 },
      );
      const blob = D3DX12SerializeVersionedRootSignature(desc, HighestVersion);
    replace: |
      const blob = D3D12SerializeVersionedRootSignature(desc);
