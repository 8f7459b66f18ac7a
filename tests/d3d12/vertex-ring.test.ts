import { expect, test } from 'vitest';
import { run, SET_UP } from './support';

const files = { 'flat.hlsl': 'float4 main(float2 at : POSITION) : SV_Position { return float4(at, 0, 1); }' };

const drawsThenWrites = (indices, base, vertex) => `${SET_UP}
const [ring, order] = [buffer(UPLOAD), buffer(UPLOAD)];
order.Map().write(0, new Uint16Array([${indices}]));
const Flags = D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT;
const pRootSignature = device.CreateRootSignature(0, D3D12SerializeRootSignature({ Flags }));
list.SetGraphicsRootSignature(pRootSignature);
list.SetPipelineState(device.CreateGraphicsPipelineState({
  pRootSignature,
  VS: D3DCompileFromFile('flat.hlsl', 'main', 'vs_5_1'),
  InputLayout: { pInputElementDescs: [{ SemanticName: 'POSITION', Format: DXGI_FORMAT_R32G32_FLOAT }] },
  RasterizerState: CD3DX12_RASTERIZER_DESC(),
  BlendState: CD3DX12_BLEND_DESC(),
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  SampleMask: 1,
  SampleDesc: { Count: 1 },
}));
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 8, 8)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, 8, 8)]);
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.IASetVertexBuffers(0, [{ BufferLocation: ring.GetGPUVirtualAddress(), SizeInBytes: 256, StrideInBytes: 8 }]);
list.IASetIndexBuffer({ BufferLocation: order.GetGPUVirtualAddress(), SizeInBytes: 6, Format: DXGI_FORMAT_R16_UINT });
list.DrawIndexedInstanced(3, 1, 0, ${base}, 0);
submit();
ring.Map().write(8 * ${vertex}, [0, 0]);`;

test.each([
  [10, []],
  [11, ['UPLOAD_RACE']],
  [13, ['UPLOAD_RACE']],
  [14, []],
])(
  'with vertices 11 to 13 of a ring being drawn by index, writing vertex %i gives %j',
  async (vertex, rules) => {
    expect((await run({ source: drawsThenWrites([3, 1, 2], 10, vertex), files })).rules).toEqual(rules);
  },
);
