// This program runs on a device that has version 1.0 only.
const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC([
  CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
]);
const blob = D3D12SerializeVersionedRootSignature(desc);
const signature = device.CreateRootSignature(0, blob);
