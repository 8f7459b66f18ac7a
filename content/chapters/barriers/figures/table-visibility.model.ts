import { probe } from './parts/probe';

/** For each table, whether the texture needs the non-pixel bit, and the pixel bit. */
export type Measured = boolean[][];

const TABLES = [
  ['PIXEL', 'ps'],
  ['VERTEX', 'vs'],
  ['ALL', 'ps'],
  ['ALL', 'cs'],
];

const READ = 'image.Load(int3(0, 0, 0))';

const shaderOf = (visibility: string, reader: string): string => `
#define SIGNATURE "DescriptorTable(SRV(t0), visibility = SHADER_VISIBILITY_${visibility}), UAV(u0)"
Texture2D image : register(t0);
RWStructuredBuffer<float4> result : register(u0);
float4 vs() : SV_Position { return ${reader === 'vs' ? READ : 1}; }
float4 ps() : SV_Target { return ${reader === 'ps' ? READ : 1}; }
[numthreads(1, 1, 1)] void cs() { result[0] = ${READ}; }`;

const DISPATCH = `
list.SetPipelineState(device.CreateComputePipelineState({ pRootSignature, CS: compile('cs') }));
list.SetComputeRootSignature(pRootSignature);
list.SetComputeRootDescriptorTable(0, heap.GetGPUDescriptorHandleForHeapStart());
const result = create(CD3DX12_RESOURCE_DESC.Buffer(16, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS));
list.SetComputeRootUnorderedAccessView(1, result.GetGPUVirtualAddress());
list.Dispatch(1, 1, 1);`;

const DRAW = `
list.SetPipelineState(device.CreateGraphicsPipelineState({
  pRootSignature, VS: compile('vs'), PS: compile('ps'),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT), RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 1, SampleDesc: { Count: 1 }, PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1, RTVFormats: [DXGI_FORMAT_R8G8B8A8_UNORM],
}));
const target = device.CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
const canvas = create(square(D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET), D3D12_RESOURCE_STATE_RENDER_TARGET);
device.CreateRenderTargetView(canvas, null, target);
list.OMSetRenderTargets([target]);
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 4, 4)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, 4, 4)]);
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.SetGraphicsRootSignature(pRootSignature);
list.SetGraphicsRootDescriptorTable(0, heap.GetGPUDescriptorHandleForHeapStart());
list.DrawInstanced(3, 1, 0, 0);`;

async function refuses([visibility, reader]: string[], state: string): Promise<boolean> {
  const source = `
const compile = (stage) => D3DCompileFromFile('read.hlsl', stage, stage + '_5_1');
const pRootSignature = device.CreateRootSignature(0, D3DCompileFromFile('read.hlsl', 'SIGNATURE', 'rootsig_1_1'));
const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, NumDescriptors: 1, Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const image = create(square(), D3D12_RESOURCE_STATE_${state}_SHADER_RESOURCE);
device.CreateShaderResourceView(image, null, heap.GetCPUDescriptorHandleForHeapStart());
const list = newList();
list.SetDescriptorHeaps([heap]);
${reader === 'cs' ? DISPATCH : DRAW}
list.Close();
queue.ExecuteCommandLists([list]);`;
  const { findings } = await probe(source, {
    'read.hlsl': shaderOf(visibility, reader),
  });
  return findings.some(({ rule }) => rule === 'INVALID_SUBRESOURCE_STATE');
}

export default function measure(): Promise<Measured> {
  // A bit is needed if the other one alone is refused.
  return Promise.all(
    TABLES.map((table) => Promise.all(['PIXEL', 'NON_PIXEL'].map((state) => refuses(table, state)))),
  );
}
