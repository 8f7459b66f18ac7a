function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(0, D3D12SerializeVersionedRootSignature(desc));
}

// Four matrices as constants take all 64 DWORDs, and a root CBV takes 2.
const signature = createSignature([
  CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
  CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(1),
]);
