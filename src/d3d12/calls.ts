// Every call of api.d.ts, by the kind of object that takes it.
import { ALLOCATOR_CALLS } from './commands/allocator';
import { COPY_COMMANDS } from './commands/copies';
import { DISPATCH } from './commands/dispatch';
import { DRAW_COMMANDS } from './commands/draw';
import { LIST_CALLS } from './commands/list';
import { QUEUE_CALLS } from './commands/queue';
import { ROOT_ARGUMENT_COMMANDS } from './commands/root-arguments';
import { STATE_COMMANDS } from './commands/set-state';
import { HEAP_CALLS, HEAP_CREATION } from './descriptors/heap';
import { VIEW_CREATION } from './descriptors/views';
import { Device, DEVICE_CALLS } from './device';
import { direct, type Handlers } from './handler';
import type { CallMode } from './host';
import { OBJECT_CALLS } from './object';
import { PIPELINE_CREATION } from './pipeline/pipeline';
import { Blob, SHADER_CALLS } from './pipeline/shader';
import { layoutFromDescription, unversioned } from './pipeline/signature';
import { RESOURCE_BARRIER } from './resources/barriers';
import { RESOURCE_CREATION } from './resources/create';
import { BARRIER } from './resources/enhanced-barriers';
import { MAPPING_CALLS, RESOURCE_CALLS } from './resources/mapping';
import type { Runtime } from './runtime';
import { createFactory, FACTORY_CALLS, SWAP_CHAIN_CALLS } from './swap-chain';
import { EVENT_CALLS } from './sync/event';
import { FENCE_CALLS } from './sync/fence';
import { UNCOVERED } from './uncovered';

const serialise = (runtime: Runtime, desc: unknown): Blob =>
  new Blob(runtime, { layout: layoutFromDescription(runtime, desc) });
const { Release } = OBJECT_CALLS;

export const HANDLERS: Record<string, Handlers> = {
  globals: {
    ...UNCOVERED.globals,
    ...EVENT_CALLS,
    ...SHADER_CALLS,
    D3D12CreateDevice: direct((runtime: Runtime) =>
      runtime.device.removal ? (runtime.device = new Device(runtime)) : runtime.device,
    ),
    CreateDXGIFactory2: direct(createFactory),
    D3D12SerializeVersionedRootSignature: direct(serialise),
    D3D12SerializeRootSignature: direct((runtime: Runtime, desc, version) =>
      serialise(runtime, unversioned(desc, version)),
    ),
  },
  ID3D12Device: {
    ...UNCOVERED.device,
    ...OBJECT_CALLS,
    ...DEVICE_CALLS,
    ...RESOURCE_CREATION,
    ...HEAP_CREATION,
    ...VIEW_CREATION,
    ...PIPELINE_CREATION,
  },
  ID3D12CommandQueue: { ...UNCOVERED.queue, ...OBJECT_CALLS, ...QUEUE_CALLS },
  ID3D12CommandAllocator: { ...OBJECT_CALLS, ...ALLOCATOR_CALLS },
  ID3D12GraphicsCommandList: {
    ...UNCOVERED.list,
    ...OBJECT_CALLS,
    ...LIST_CALLS,
    ...STATE_COMMANDS,
    ...ROOT_ARGUMENT_COMMANDS,
    ...DRAW_COMMANDS,
    ...COPY_COMMANDS,
    Dispatch: DISPATCH,
    ResourceBarrier: RESOURCE_BARRIER,
    Barrier: BARRIER,
  },
  ID3D12Fence: { ...OBJECT_CALLS, ...FENCE_CALLS },
  ID3D12Resource: { ...UNCOVERED.resource, ...OBJECT_CALLS, ...RESOURCE_CALLS },
  ID3D12DescriptorHeap: { ...OBJECT_CALLS, ...HEAP_CALLS },
  ID3D12RootSignature: OBJECT_CALLS,
  ID3D12PipelineState: OBJECT_CALLS,
  ID3DBlob: { Release },
  IDXGIFactory4: { Release, ...FACTORY_CALLS },
  IDXGISwapChain3: { ...UNCOVERED.swapChain, ...OBJECT_CALLS, ...SWAP_CHAIN_CALLS },
  MappedMemory: MAPPING_CALLS,
  HANDLE: {},
};

/** How each call leaves the sandbox. */
export const CALLS: Record<string, Record<string, CallMode>> = Object.fromEntries(
  Object.entries(HANDLERS).map(([kind, handlers]) => [
    kind,
    Object.fromEntries(Object.entries(handlers).map(([method, { mode }]) => [method, mode])),
  ]),
);
