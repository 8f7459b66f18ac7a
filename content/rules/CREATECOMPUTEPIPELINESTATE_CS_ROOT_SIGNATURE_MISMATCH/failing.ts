function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(0, D3D12SerializeVersionedRootSignature(desc));
}

const CS = D3DCompileFromFile('shader.hlsl', 'CSMain', 'cs_5_1');

const signature = createSignature([
  CD3DX12_ROOT_PARAMETER1.InitAsShaderResourceView(0),
]);
const kernel = device.CreateComputePipelineState({ pRootSignature: signature, CS });
