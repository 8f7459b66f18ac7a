// Two additive sprites that overlap in the middle.
const BlendState = CD3DX12_BLEND_DESC();
Object.assign(BlendState.RenderTarget[0], { BlendEnable: true, DestBlend: D3D12_BLEND_ONE });
setPipeline('sprites.hlsl', createSignature([CD3DX12_ROOT_PARAMETER1.InitAsShaderResourceView(0)]), {
  GS: D3DCompileFromFile('sprites.hlsl', 'GSMain', 'gs_5_1'),
  InputLayout: { pInputElementDescs: [{ SemanticName: 'COLOR', Format: DXGI_FORMAT_R8G8B8A8_UNORM }] },
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_POINT,
  BlendState,
});
drawToBackBuffer();
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_POINTLIST);
list.IASetVertexBuffers(0, [
  { BufferLocation: upload(new Uint32Array([0xff0000ff, 0xff00ff00])), SizeInBytes: 8, StrideInBytes: 4 },
]);
list.SetGraphicsRootShaderResourceView(0, upload(new Float32Array([-0.25, 0.25, 0.25, -0.25])));
list.DrawInstanced(2, 1, 0, 0);
show();
