// The stock scene. It makes only the calls that a reader's program can make.
import {
  CD3DX12_BLEND_DESC,
  CD3DX12_DEPTH_STENCIL_DESC,
  CD3DX12_HEAP_PROPERTIES,
  CD3DX12_RASTERIZER_DESC,
  CD3DX12_RESOURCE_BARRIER,
  CD3DX12_RESOURCE_DESC,
  CD3DX12_ROOT_PARAMETER1,
} from './d3dx12';
import {
  D3D12_CLEAR_FLAG_DEPTH,
  D3D12_COMMAND_LIST_TYPE_DIRECT,
  D3D12_DESCRIPTOR_HEAP_TYPE_DSV,
  D3D12_DESCRIPTOR_HEAP_TYPE_RTV,
  D3D12_FENCE_FLAG_NONE,
  D3D12_HEAP_FLAG_NONE,
  D3D12_HEAP_TYPE_DEFAULT,
  D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
  D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
  D3D12_RESOURCE_STATE_COPY_DEST,
  D3D12_RESOURCE_STATE_COPY_SOURCE,
  D3D12_RESOURCE_STATE_DEPTH_WRITE,
  D3D12_RESOURCE_STATE_PRESENT,
  D3D12_RESOURCE_STATE_RENDER_TARGET,
  D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST,
  DXGI_FORMAT_D32_FLOAT,
  DXGI_FORMAT_R8G8B8A8_UNORM,
  DXGI_SWAP_EFFECT_FLIP_DISCARD,
  DXGI_USAGE_RENDER_TARGET_OUTPUT,
  backstage,
  privately,
  ringsWanted,
} from './given';

const SCENE_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
const SCENE_BACKGROUND = [0.047, 0.063, 0.098, 1];
const SCENE_RING_COLOURS = [
  [1.0, 0.86, 0.5],
  [0.86, 0.88, 0.48],
  [0.5, 0.86, 0.58],
  [0.26, 0.78, 0.72],
  [0.24, 0.63, 0.86],
  [0.36, 0.48, 0.9],
  [0.5, 0.4, 0.84],
];
/** One more than the frames that `Present` lets a program queue. */
const SCENE_BACK_BUFFERS = 4;

/** A sketch has few pillars, and makes up the time of the others. */
const SCENE_SKETCH = { pillars: 7, instances: 1200, recordingMs: 3.7 };

interface Scene {
  width: number;
  height: number;
  picture: ID3D12Resource;
  rtv: D3D12_CPU_DESCRIPTOR_HANDLE;
  dsv: D3D12_CPU_DESCRIPTOR_HANDLE;
  signature: ID3D12RootSignature;
  pipeline: ID3D12PipelineState;
  pillars: { x: number; z: number; ring: number; distance: number }[];
}

interface ScenePresenter {
  picture: ID3D12Resource;
  swapChain: IDXGISwapChain3;
  fence: ID3D12Fence;
  copies: ID3D12GraphicsCommandList[];
  count: number;
}

let sceneObjects: Scene | undefined;
let scenePresenter: ScenePresenter | undefined;

/** A hexagonal grid, ring by ring. A search draws nothing, so one pillar serves it. */
function layOutPillars(): Scene['pillars'] {
  const pillars = [{ x: 0, z: 0, ring: 0, distance: 0 }];
  const rings = Math.min(ringsWanted(), SCENE_RING_COLOURS.length);
  for (let ring = 1; ring < rings; ring++) {
    for (let index = 0; index < 6 * ring; index++) {
      const corner = (Math.floor(index / ring) * Math.PI) / 3;
      const along = corner + (2 * Math.PI) / 3;
      const x = ring * Math.cos(corner) + (index % ring) * Math.cos(along);
      const z = ring * Math.sin(corner) + (index % ring) * Math.sin(along);
      pillars.push({ x, z, ring, distance: Math.hypot(x, z) });
    }
  }
  return pillars;
}

function createSceneTarget(name: string, format: number, flags: number, state: number): ID3D12Resource {
  const [width, height] = input('size');
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, width, height, 1, 1, 1, 0, flags);
  const clear = { Format: format, Color: SCENE_BACKGROUND, DepthStencil: { Depth: 1 } };
  const heap = CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT);
  const target = device.CreateCommittedResource(heap, D3D12_HEAP_FLAG_NONE, desc, state, clear);
  target.SetName(name);
  return target;
}

function createSceneSlot(type: number): D3D12_CPU_DESCRIPTOR_HANDLE {
  return device.CreateDescriptorHeap({ Type: type, NumDescriptors: 1 }).GetCPUDescriptorHandleForHeapStart();
}

function createScene(): Scene {
  const [width, height] = input('size');
  const picture = createSceneTarget(
    "the scene's picture",
    SCENE_FORMAT,
    D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
    D3D12_RESOURCE_STATE_RENDER_TARGET,
  );
  const depth = createSceneTarget(
    "the scene's depth buffer",
    DXGI_FORMAT_D32_FLOAT,
    D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
    D3D12_RESOURCE_STATE_DEPTH_WRITE,
  );
  const rtv = createSceneSlot(D3D12_DESCRIPTOR_HEAP_TYPE_RTV);
  const dsv = createSceneSlot(D3D12_DESCRIPTOR_HEAP_TYPE_DSV);
  device.CreateRenderTargetView(picture, null, rtv);
  device.CreateDepthStencilView(depth, null, dsv);

  // Four DWORDs each, which leaves a spare one for a reader's edit of the shader.
  const pParameters = [0, 1, 2].map((register) => CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, register));
  const signature = device.CreateRootSignature(0, D3D12SerializeRootSignature({ pParameters }));
  signature.SetName("the scene's root signature");
  const pipeline = device.CreateGraphicsPipelineState({
    pRootSignature: signature,
    VS: D3DCompileFromFile('scene.hlsl', 'VSMain', 'vs_5_1'),
    PS: D3DCompileFromFile('scene.hlsl', 'PSMain', 'ps_5_1'),
    RasterizerState: CD3DX12_RASTERIZER_DESC(),
    BlendState: CD3DX12_BLEND_DESC(),
    DepthStencilState: CD3DX12_DEPTH_STENCIL_DESC(),
    SampleMask: 0xffffffff,
    PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
    NumRenderTargets: 1,
    RTVFormats: [SCENE_FORMAT],
    DSVFormat: DXGI_FORMAT_D32_FLOAT,
    SampleDesc: { Count: 1 },
  });
  pipeline.SetName("the scene's pipeline");
  return { width, height, picture, rtv, dsv, signature, pipeline, pillars: layOutPillars() };
}

function recordScene(
  scene: Scene,
  list: ID3D12GraphicsCommandList,
  frame: number,
  part: number,
  parts: number,
): void {
  const { width, height, rtv, dsv, signature, pipeline, pillars } = scene;
  list.SetGraphicsRootSignature(signature);
  list.SetPipelineState(pipeline);
  list.RSSetViewports([{ Width: width, Height: height, MaxDepth: 1 }]);
  list.RSSetScissorRects([{ right: width, bottom: height }]);
  list.OMSetRenderTargets([rtv], false, dsv);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.SetGraphicsRoot32BitConstants(0, [frame * 0.0015, width / height, 0, 0]);
  if (part === 0) {
    list.ClearRenderTargetView(rtv, SCENE_BACKGROUND);
    list.ClearDepthStencilView(dsv, D3D12_CLEAR_FLAG_DEPTH, 1);
  }

  // As in an engine that sorts and batches, the order and number of records change from frame to frame.
  // The depth test makes the picture the same in any order.
  const turn = Math.abs(Math.floor(frame));
  const batchSize = 2 + (turn % 3);
  const batches = Math.ceil(pillars.length / batchSize);
  const stride = 3 + 2 * (turn % 13);
  // Every part draws a lone pillar, so that each has the accesses that it has in the whole scene.
  const end = pillars.length === 1 ? parts : batches;
  const instances = pillars.length === SCENE_SKETCH.pillars ? SCENE_SKETCH.instances : 1;
  let ring = -1;
  for (let batch = part; batch < end; batch += parts) {
    const first = ((batch * stride + turn * 11) % batches) * batchSize;
    for (let index = first; index < first + batchSize && index < pillars.length; index++) {
      const pillar = pillars[index];
      if (pillar.ring !== ring)
        list.SetGraphicsRoot32BitConstants(1, [...SCENE_RING_COLOURS[pillar.ring], 1]);
      ring = pillar.ring;
      const ripple = Math.cos(pillar.distance * 0.95 - frame * 0.035);
      const top = 2.15 - 0.16 * pillar.distance + 0.42 * ripple;
      list.SetGraphicsRoot32BitConstants(2, [pillar.x, pillar.z, top, 0]);
      list.DrawInstanced(54, instances, 0, 0);
    }
  }
}

/**
 * Records the book's stock scene into an open list: a clear, then 127 pillars with one draw each. It costs
 * the CPU about 7 ms and the GPU about 9. Threads can share a frame: each records its `part` of `parts`, and
 * part 0, which clears, must be submitted first.
 */
export function drawScene(list: ID3D12GraphicsCommandList, frame: number, part = 0, parts = 1): void {
  if (!Number.isFinite(frame)) throw new Error('drawScene needs a list and a frame number.');
  const scene = (sceneObjects ??= createScene());
  // Animation and culling, which a real frame does before it records.
  work((3 + (scene.pillars.length === SCENE_SKETCH.pillars ? SCENE_SKETCH.recordingMs : 0)) / parts);
  privately(() => recordScene(scene, list, frame, part, parts));
}

/** A list that is recorded once and copies the picture to one back buffer. */
function recordSceneCopy(picture: ID3D12Resource, backBuffer: ID3D12Resource): ID3D12GraphicsCommandList {
  const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
  const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, null);
  backstage(allocator, "present's allocator");
  backstage(list, "present's copy");
  const { Transition } = CD3DX12_RESOURCE_BARRIER;
  list.ResourceBarrier([
    Transition(picture, D3D12_RESOURCE_STATE_RENDER_TARGET, D3D12_RESOURCE_STATE_COPY_SOURCE),
    Transition(backBuffer, D3D12_RESOURCE_STATE_PRESENT, D3D12_RESOURCE_STATE_COPY_DEST),
  ]);
  list.CopyResource(backBuffer, picture);
  list.ResourceBarrier([
    Transition(picture, D3D12_RESOURCE_STATE_COPY_SOURCE, D3D12_RESOURCE_STATE_RENDER_TARGET),
    Transition(backBuffer, D3D12_RESOURCE_STATE_COPY_DEST, D3D12_RESOURCE_STATE_PRESENT),
  ]);
  list.Close();
  return list;
}

function createScenePresenter(queue: ID3D12CommandQueue): ScenePresenter {
  const { width, height, picture } = (sceneObjects ??= createScene());
  const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
    Width: width,
    Height: height,
    Format: SCENE_FORMAT,
    SampleDesc: { Count: 1 },
    BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
    BufferCount: SCENE_BACK_BUFFERS,
    SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
  });
  const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
  backstage(swapChain, "present's swap chain");
  backstage(fence, "present's fence");
  return { picture, swapChain, fence, copies: [], count: 0 };
}

/**
 * Shows what `drawScene` has drawn: submits a copy to the back buffer, then calls `Present`, which blocks
 * while three frames are queued. It has its own lists and fence, and does not protect yours.
 */
export function present(queue: ID3D12CommandQueue): void {
  const { picture, swapChain, fence, copies } = (scenePresenter ??= createScenePresenter(queue));
  const index = scenePresenter.count % SCENE_BACK_BUFFERS;
  const value = ++scenePresenter.count;
  if (copies[index]) fence.SetEventOnCompletion(value - SCENE_BACK_BUFFERS, null);
  else copies[index] = recordSceneCopy(picture, swapChain.GetBuffer(index));
  queue.ExecuteCommandLists([copies[index]]);
  queue.Signal(fence, value);
  swapChain.Present(0, 0);
}
