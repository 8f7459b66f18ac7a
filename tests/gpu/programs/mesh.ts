// A lit, textured cube, turned to show two faces. Nothing is culled, so the depth test hides the rest.
const vertices = [];
const indices = [];
for (let face = 0; face < 6; face++) {
  const [axis, sign] = [face >> 1, face & 1 ? 1 : -1];
  for (const [u, v] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    const normal = [0, 1, 2].map((k) => (k === axis ? sign : 0));
    const position = [
      [sign, 1 - 2 * v, 2 * u - 1],
      [2 * u - 1, sign, 1 - 2 * v],
      [2 * u - 1, 1 - 2 * v, sign],
    ][axis];
    vertices.push(...position, ...normal, u, v);
  }
  indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 4 * face + corner));
}
const pInputElementDescs = [
  { SemanticName: 'POSITION', Format: DXGI_FORMAT_R32G32B32_FLOAT },
  { SemanticName: 'NORMAL', Format: DXGI_FORMAT_R32G32B32_FLOAT, AlignedByteOffset: 12 },
  { SemanticName: 'TEXCOORD', Format: DXGI_FORMAT_R32G32_FLOAT, AlignedByteOffset: 24 },
];
const table = CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable([
  CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0),
]);
const signature = createSignature(
  [table, CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0)],
  [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_POINT)],
);
setPipeline('mesh.hlsl', signature, {
  InputLayout: { pInputElementDescs },
  RasterizerState: { ...CD3DX12_RASTERIZER_DESC(), CullMode: D3D12_CULL_MODE_NONE },
  DepthStencilState: CD3DX12_DEPTH_STENCIL_DESC(),
  DSVFormat: DXGI_FORMAT_D32_FLOAT,
});

const depthDesc = CD3DX12_RESOURCE_DESC.Tex2D(
  DXGI_FORMAT_D32_FLOAT,
  width,
  height,
  1,
  1,
  1,
  0,
  D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
);
const dsv = createSlot(D3D12_DESCRIPTOR_HEAP_TYPE_DSV);
device.CreateDepthStencilView(createResource(depthDesc, D3D12_RESOURCE_STATE_DEPTH_WRITE), null, dsv);
drawToBackBuffer(dsv);
list.ClearDepthStencilView(dsv, D3D12_CLEAR_FLAG_DEPTH, 1);

// Red and green above, blue and white below.
const texels = new Uint32Array([0xff0000ff, 0xff00ff00, 0xffff0000, 0xffffffff]);
bindTexture(CD3DX12_RESOURCE_DESC.Tex2D(FORMAT, 2, 2, 1, 1), [texels], null);

const world = XMMatrixRotationY(Math.asin(0.6));
const camera = XMMatrixMultiply(
  XMMatrixLookAtLH([0, 0, -5], [0, 0, 0], [0, 1, 0]),
  XMMatrixOrthographicLH(3.2, 3.2, 1, 9),
);
list.SetGraphicsRootConstantBufferView(
  1,
  upload(new Float32Array([...XMMatrixTranspose(world), ...XMMatrixTranspose(camera)])),
);
list.IASetVertexBuffers(0, [
  { BufferLocation: upload(new Float32Array(vertices)), SizeInBytes: 768, StrideInBytes: 32 },
]);
list.IASetIndexBuffer({
  BufferLocation: upload(new Uint16Array(indices)),
  SizeInBytes: 72,
  Format: DXGI_FORMAT_R16_UINT,
});
list.DrawIndexedInstanced(36, 1, 0, 0, 0);
show();
