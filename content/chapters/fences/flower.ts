const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const FRAMES = 2;
const SEEDS = 120;
const SLICE = SEEDS * 256; // One frame's constants.
let [width, height] = input('size');

const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: FORMAT,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
let backBuffers = [0, 1].map((index) => swapChain.GetBuffer(index));
const view = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

const pParameters = [
  CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0),
  CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(1),
];
const blob = D3D12SerializeRootSignature({ pParameters });
const signature = device.CreateRootSignature(0, blob);
const blend = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
Object.assign(blend.RenderTarget![0], {
  BlendEnable: true,
  SrcBlend: D3D12_BLEND_SRC_ALPHA,
  DestBlend: D3D12_BLEND_INV_SRC_ALPHA,
});
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('flower.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('flower.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  BlendState: blend,
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [FORMAT],
  SampleDesc: { Count: 1 },
});

function createConstants() {
  const buffer = device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(FRAMES * SLICE),
    D3D12_RESOURCE_STATE_GENERIC_READ,
  );
  buffer.SetName('the constant buffer');
  const address = buffer.GetGPUVirtualAddress();
  return { buffer, address, mapped: buffer.Map(0, null) };
}
let constants = createConstants();

function drawFlower(frame: number, start: number) {
  const target = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  device.CreateRenderTargetView(target, null, view);
  list.SetGraphicsRootSignature(signature);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  list.ResourceBarrier([Transition(target, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([view]);
  list.ClearRenderTargetView(view, [0.047, 0.063, 0.098, 1]);

  for (let index = 0; index < SEEDS; index++) {
    // As in an engine that sorts its draws, the order changes from frame to frame.
    const seed = (index * [7, 11, 13][frame % 3] + frame) % SEEDS;
    const out = Math.sqrt((seed + 0.5) / SEEDS);
    const angle = seed * 2.39996 + frame * 0.002;
    const [x, y] = [0.86 * out * Math.cos(angle), 0.86 * out * Math.sin(angle)];
    const colour = [1.1 - 0.8 * out, 0.95 - 0.5 * out ** 3, 0.25 + 0.75 * out ** 2];
    const offset = start + index * 256;
    constants.mapped.write(offset, [x, y, 0.05 + 0.014 * out]);
    list.SetGraphicsRootConstantBufferView(1, constants.address + offset);
    list.SetGraphicsRoot32BitConstants(0, [...colour, width / height]);
    list.DrawInstanced(4, 1, 0, 0);
  }
  list.ResourceBarrier([Transition(target, RENDER_TARGET, PRESENT)]);
}

for (let frame = 1; running(); frame++) {
  const slot = frame % FRAMES;
  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);
  allocators[slot].Reset();
  list.Reset(allocators[slot], pipeline);
  drawFlower(frame, slot * SLICE);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(0, 0);
  queue.Signal(fence, frame);
}
