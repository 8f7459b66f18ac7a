// This program runs on a device that has version 1.0 only.
const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC([
  CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
]);
const { HighestVersion } = device.CheckFeatureSupport(
  D3D12_FEATURE_ROOT_SIGNATURE,
  { HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_1 },
);
const blob = D3DX12SerializeVersionedRootSignature(desc, HighestVersion);
const signature = device.CreateRootSignature(0, blob);
