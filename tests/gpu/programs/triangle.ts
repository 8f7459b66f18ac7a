const pInputElementDescs = [
  { SemanticName: 'POSITION', Format: DXGI_FORMAT_R32G32_FLOAT },
  {
    SemanticName: 'COLOR',
    Format: DXGI_FORMAT_R32G32B32_FLOAT,
    AlignedByteOffset: D3D12_APPEND_ALIGNED_ELEMENT,
  },
];
const vertices = new Float32Array([0, 0.9, 1, 0, 0, 0.9, -0.9, 0, 1, 0, -0.9, -0.9, 0, 0, 1]);

setPipeline('triangle.hlsl', createSignature([]), { InputLayout: { pInputElementDescs } });
drawToBackBuffer();
list.IASetVertexBuffers(0, [{ BufferLocation: upload(vertices), SizeInBytes: 60, StrideInBytes: 20 }]);
list.DrawInstanced(3, 1, 0, 0);
show();
