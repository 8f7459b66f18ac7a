const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const Format = DXGI_FORMAT_R8G8B8A8_UNORM;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const [width, height] = input('size');

const BADGES = [
  {
    angle: 0.3,
    x: 0.35,
    tilt: 0,
    inner: [1, 0.7, 0.1],
    outer: [0.1, 0.5, 1],
    radii: [0.2, 0.42, 0.64, 0.86],
  },
  {
    angle: -0.5,
    x: -0.3,
    tilt: 0.25,
    inner: [0.2, 0.9, 0.6],
    outer: [0.9, 0.2, 0.7],
    radii: [0.1, 0.55, 0.75, 1.1],
  },
];
const { angle, x, tilt, inner, outer, radii } = BADGES[input('variant', 0)];
const place = [
  XMMatrixRotationZ(angle),
  XMMatrixTranslation(x, 0.1, 0.5),
  XMMatrixScaling((0.72 * height) / width, 0.72, 1),
].reduce(XMMatrixMultiply);
place[3] = tilt; // Perspective, so that the last column matters too.
const constants = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(256),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
constants.Map(0, null).write(0, [...place, ...inner, ...outer, ...radii]);

const VS = D3DCompileFromFile('answer.hlsl', 'VSMain', 'vs_5_1');
const signature = device.CreateRootSignature(0, VS);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS,
  PS: D3DCompileFromFile('answer.hlsl', 'PSMain', 'ps_5_1'),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [Format],
  SampleDesc: { Count: 1 },
});

const queue = device.CreateCommandQueue({ Type: DIRECT });
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffer = swapChain.GetBuffer(0);
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
device.CreateRenderTargetView(backBuffer, null, target);

const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator, pipeline);
list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
list.ClearRenderTargetView(target, [0, 0, 0, 1]);
list.OMSetRenderTargets([target]);
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
list.SetGraphicsRootSignature(signature);
list.SetGraphicsRootConstantBufferView(0, constants.GetGPUVirtualAddress());
list.DrawInstanced(4, 1, 0, 0);
list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
list.Close();
queue.ExecuteCommandLists([list]);
swapChain.Present(0, 0);
