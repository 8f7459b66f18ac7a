// Direct3D 12 as a sync program sees it. From C++: out-parameters become results, IIDs go, a count and a
// pointer become an array, a struct becomes an object whose missing fields are zero, and a failed HRESULT
// throws. The constants (D3D12_…, DXGI_…, INFINITE, UINT64_MAX) are those of constants.ts.

/** Bytes from a typed array, or 32-bit floats from a plain array of numbers. */
type Data = ArrayBufferView | number[];
/** Where the CPU writes a descriptor: heap start + index × increment. */
type D3D12_CPU_DESCRIPTOR_HANDLE = number;
/** Where a shader finds a descriptor: heap start + index × increment. */
type D3D12_GPU_DESCRIPTOR_HANDLE = number;
/** An address in GPU memory: a buffer's start + a byte offset. */
type D3D12_GPU_VIRTUAL_ADDRESS = number;

/** The device that every program starts with. Its debug layer is on. */
declare const device: ID3D12Device;
/** Returns the device. After a removal it makes a new one, on which every object must be made again. */
declare function D3D12CreateDevice(adapter?: null, minimumFeatureLevel?: number): ID3D12Device;
/** Returns the factory that makes swap chains. */
declare function CreateDXGIFactory2(flags?: number): IDXGIFactory4;
/** Compiles an entry point of an HLSL file for a target such as "vs_5_1", "gs_5_1", "ps_6_0" or "cs_6_0". For "rootsig_1_1", `entry` names a macro. */
declare function D3DCompileFromFile(
  name: string,
  entry: string,
  target: string,
  defines?: Record<string, string | number>,
): ID3DBlob;
/** Checks a version 1.0 root signature and packs it for `CreateRootSignature`. */
declare function D3D12SerializeRootSignature(desc: D3D12_ROOT_SIGNATURE_DESC, version?: number): ID3DBlob;
/** Checks a root signature of either version and packs it for `CreateRootSignature`. */
declare function D3D12SerializeVersionedRootSignature(desc: D3D12_VERSIONED_ROOT_SIGNATURE_DESC): ID3DBlob;
/** Makes a Win32 event. By default it is auto-reset: setting it lets exactly one wait through. */
declare function CreateEvent(
  attributes?: null,
  manualReset?: boolean,
  initialState?: boolean,
  name?: string | null,
): HANDLE;
/** Sets an event from the CPU. */
declare function SetEvent(event: HANDLE): void;
/** Clears an event. */
declare function ResetEvent(event: HANDLE): void;
/** Blocks this thread until the event is set (WAIT_OBJECT_0) or the time is up (WAIT_TIMEOUT). */
declare function WaitForSingleObject(event: HANDLE, milliseconds: number): number;
/** Frees an event. */
declare function CloseHandle(event: HANDLE): void;

/** A Win32 event, or a swap chain's frame-latency object. */
interface HANDLE {
  readonly __handle: never;
}
/** A compiled shader or a serialised root signature. */
interface ID3DBlob {
  /** Frees the blob. */
  Release(): number;
}

/** What all D3D12 objects can do. */
interface ID3D12Object {
  /** Names the object in messages and on the timeline. Otherwise it takes the name of its variable. */
  SetName(name: string): void;
  /** Adds a reference and returns the new count. */
  AddRef(): number;
  /** Drops a reference, and destroys the object with the last one. It does not wait for the GPU. */
  Release(): number;
}

/** Makes every other object. Any thread may call it at any time. */
interface ID3D12Device extends ID3D12Object {
  /** Makes a queue: a GPU timeline that runs submitted lists in order. */
  CreateCommandQueue(desc: D3D12_COMMAND_QUEUE_DESC): ID3D12CommandQueue;
  /** Makes the memory into which lists of this type record. */
  CreateCommandAllocator(type: number): ID3D12CommandAllocator;
  /** Makes a list that is already recording into `allocator`. */
  CreateCommandList(
    nodeMask: number,
    type: number,
    allocator: ID3D12CommandAllocator,
    initialState?: ID3D12PipelineState | null,
  ): ID3D12GraphicsCommandList;
  /** Makes a closed list, which needs no allocator until its `Reset`. */
  CreateCommandList1(nodeMask: number, type: number, flags?: number): ID3D12GraphicsCommandList;
  /** Makes a fence: one number that queues and threads set and wait for. */
  CreateFence(initialValue: number, flags?: number): ID3D12Fence;
  /** Makes a buffer or a texture with memory of its own. */
  CreateCommittedResource(
    heap: D3D12_HEAP_PROPERTIES,
    heapFlags: number,
    desc: D3D12_RESOURCE_DESC,
    initialState: number,
    clearValue?: D3D12_CLEAR_VALUE | null,
  ): ID3D12Resource;
  /** Makes a resource for enhanced barriers. A buffer's layout is D3D12_BARRIER_LAYOUT_UNDEFINED. */
  CreateCommittedResource3(
    heap: D3D12_HEAP_PROPERTIES,
    heapFlags: number,
    desc: D3D12_RESOURCE_DESC,
    initialLayout: number,
    clearValue?: D3D12_CLEAR_VALUE | null,
  ): ID3D12Resource;
  /** Says how subresources must lie in a buffer to be copied: rows 256 bytes apart, each subresource at a multiple of 512. */
  GetCopyableFootprints(
    desc: D3D12_RESOURCE_DESC,
    firstSubresource: number,
    numSubresources: number,
    baseOffset: number,
  ): CopyableFootprints;
  /** Makes an array of descriptor slots. They hold garbage until written. */
  CreateDescriptorHeap(desc: D3D12_DESCRIPTOR_HEAP_DESC): ID3D12DescriptorHeap;
  /** The distance between two handles in a heap of this type. It differs between GPUs. */
  GetDescriptorHandleIncrementSize(heapType: number): number;
  /** Writes a constant buffer view into a slot, at once. Address and size are multiples of 256. */
  CreateConstantBufferView(
    desc: D3D12_CONSTANT_BUFFER_VIEW_DESC | null,
    slot: D3D12_CPU_DESCRIPTOR_HANDLE,
  ): void;
  /** Writes a read-only view into a slot, at once. A null `desc` views a whole texture; a null resource reads as zeros. */
  CreateShaderResourceView(
    resource: ID3D12Resource | null,
    desc: D3D12_SHADER_RESOURCE_VIEW_DESC | null,
    slot: D3D12_CPU_DESCRIPTOR_HANDLE,
  ): void;
  /** Writes a read-write view into a slot, at once. */
  CreateUnorderedAccessView(
    resource: ID3D12Resource | null,
    counter: null,
    desc: D3D12_UNORDERED_ACCESS_VIEW_DESC | null,
    slot: D3D12_CPU_DESCRIPTOR_HANDLE,
  ): void;
  /** Writes a render target view into a slot of an RTV heap. */
  CreateRenderTargetView(
    resource: ID3D12Resource | null,
    desc: D3D12_RENDER_TARGET_VIEW_DESC | null,
    slot: D3D12_CPU_DESCRIPTOR_HANDLE,
  ): void;
  /** Writes a depth-stencil view into a slot of a DSV heap. */
  CreateDepthStencilView(
    resource: ID3D12Resource | null,
    desc: D3D12_DEPTH_STENCIL_VIEW_DESC | null,
    slot: D3D12_CPU_DESCRIPTOR_HANDLE,
  ): void;
  /** Writes a sampler into a slot of a sampler heap. */
  CreateSampler(desc: D3D12_SAMPLER_DESC, slot: D3D12_CPU_DESCRIPTOR_HANDLE): void;
  /** Copies a run of descriptors on the CPU, at once. The source heap must not be shader-visible. */
  CopyDescriptorsSimple(
    count: number,
    destination: D3D12_CPU_DESCRIPTOR_HANDLE,
    source: D3D12_CPU_DESCRIPTOR_HANDLE,
    heapType: number,
  ): void;
  /** Gathers runs of descriptors into other runs. Null sizes mean one descriptor each. */
  CopyDescriptors(
    destinationStarts: D3D12_CPU_DESCRIPTOR_HANDLE[],
    destinationSizes: number[] | null,
    sourceStarts: D3D12_CPU_DESCRIPTOR_HANDLE[],
    sourceSizes: number[] | null,
    heapType: number,
  ): void;
  /** Makes a root signature from a serialised one, or from a shader that has a [RootSignature]. */
  CreateRootSignature(nodeMask: number, blob: ID3DBlob): ID3D12RootSignature;
  /** Bakes shaders and fixed-function state into one immutable object. */
  CreateGraphicsPipelineState(desc: D3D12_GRAPHICS_PIPELINE_STATE_DESC): ID3D12PipelineState;
  /** Bakes a compute shader and its root signature into one immutable object. */
  CreateComputePipelineState(desc: D3D12_COMPUTE_PIPELINE_STATE_DESC): ID3D12PipelineState;
  /** Asks what the device can do. `data` holds the question's fields, where it has any. */
  CheckFeatureSupport(
    feature: number,
    data?: { HighestVersion?: number; Format?: number; SampleCount?: number; Flags?: number },
  ): FeatureData;
  /** S_OK while the device is healthy, else the DXGI_ERROR that says why it was removed. */
  GetDeviceRemovedReason(): number;
  /** Removes the device on purpose, to test recovery. Every fence jumps to UINT64_MAX. */
  RemoveDevice(): void;
}

/** A GPU timeline. Its calls only add work to the end of the queue, and return at once. */
interface ID3D12CommandQueue extends ID3D12Object {
  /** Submits closed lists. The GPU reads their commands from the allocators later, when it gets there. */
  ExecuteCommandLists(lists: ID3D12GraphicsCommandList[]): void;
  /** Has the GPU set the fence to `value` once all earlier work on this queue is done. */
  Signal(fence: ID3D12Fence, value: number): void;
  /** Holds later work on this queue until the fence is at least `value`. The calling thread goes on. */
  Wait(fence: ID3D12Fence, value: number): void;
  /** The description that the queue was made with. */
  GetDesc(): Required<D3D12_COMMAND_QUEUE_DESC>;
}

/** The memory that holds recorded commands. One thread at a time. */
interface ID3D12CommandAllocator extends ID3D12Object {
  /** Rewinds the memory for reuse. It does not wait: first prove with a fence that the GPU has finished with it. */
  Reset(): void;
}

/** One number that queues and threads set and wait for. */
interface ID3D12Fence extends ID3D12Object {
  /** The value now. UINT64_MAX once the device is removed. */
  GetCompletedValue(): number;
  /** Sets `event` when the fence is at least `value`. With a null event, blocks until then. */
  SetEventOnCompletion(value: number, event: HANDLE | null): void;
  /** Sets the value now, from the CPU. This says nothing about the GPU. */
  Signal(value: number): void;
}

/** Writes commands into an allocator. Nothing runs until the list is submitted. One thread at a time. */
interface ID3D12GraphicsCommandList extends ID3D12Object {
  /** Ends recording. Mistakes in recorded calls fail here. */
  Close(): void;
  /** Starts a new recording with blank state. Legal straight after submission: it does not touch the old commands. */
  Reset(allocator: ID3D12CommandAllocator, initialState?: ID3D12PipelineState | null): void;
  /** The D3D12_COMMAND_LIST_TYPE of this list. */
  GetType(): number;
  /** Chooses the shaders and baked state. It does not set the root signature. */
  SetPipelineState(pipeline: ID3D12PipelineState): void;
  /** Chooses the shader-visible heaps that tables point into: at most one of each type. */
  SetDescriptorHeaps(heaps: ID3D12DescriptorHeap[]): void;
  /** Sets the layout of root arguments for draws. A change of signature discards them all. */
  SetGraphicsRootSignature(signature: ID3D12RootSignature): void;
  /** Copies one root constant into the list: a whole number as an integer, any other as a float. */
  SetGraphicsRoot32BitConstant(parameter: number, value: number, offset: number): void;
  /** Copies root constants into the list, starting `offset` DWORDs into the parameter. */
  SetGraphicsRoot32BitConstants(parameter: number, data: Data, offset?: number): void;
  /** Points a root CBV at a multiple of 256. The bytes are read when the GPU runs the draws. */
  SetGraphicsRootConstantBufferView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Points a root SRV at a structured or raw buffer. It has no size, so no bounds check. */
  SetGraphicsRootShaderResourceView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Points a root UAV at a structured or raw buffer. It has no size, so no bounds check. */
  SetGraphicsRootUnorderedAccessView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Says where a table starts. Its descriptors are read when the GPU runs the draws. */
  SetGraphicsRootDescriptorTable(parameter: number, start: D3D12_GPU_DESCRIPTOR_HANDLE): void;
  /** Sets the layout of root arguments for dispatches. A change of signature discards them all. */
  SetComputeRootSignature(signature: ID3D12RootSignature): void;
  /** Copies one root constant into the list: a whole number as an integer, any other as a float. */
  SetComputeRoot32BitConstant(parameter: number, value: number, offset: number): void;
  /** Copies root constants into the list, starting `offset` DWORDs into the parameter. */
  SetComputeRoot32BitConstants(parameter: number, data: Data, offset?: number): void;
  /** Points a root CBV at a multiple of 256. The bytes are read when the GPU runs the dispatches. */
  SetComputeRootConstantBufferView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Points a root SRV at a structured or raw buffer. It has no size, so no bounds check. */
  SetComputeRootShaderResourceView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Points a root UAV at a structured or raw buffer. It has no size, so no bounds check. */
  SetComputeRootUnorderedAccessView(parameter: number, address: D3D12_GPU_VIRTUAL_ADDRESS): void;
  /** Says where a table starts. Its descriptors are read when the GPU runs the dispatches. */
  SetComputeRootDescriptorTable(parameter: number, start: D3D12_GPU_DESCRIPTOR_HANDLE): void;
  /** Says how vertices form primitives: a D3D_PRIMITIVE_TOPOLOGY of the pipeline's class. */
  IASetPrimitiveTopology(topology: number): void;
  /** Binds vertex buffers to input slots, from `startSlot` on. */
  IASetVertexBuffers(startSlot: number, views: D3D12_VERTEX_BUFFER_VIEW[]): void;
  /** Binds the index buffer. */
  IASetIndexBuffer(view: D3D12_INDEX_BUFFER_VIEW | null): void;
  /** Maps clip space to pixels. A new list has no viewport. */
  RSSetViewports(viewports: D3D12_VIEWPORT[]): void;
  /** Discards pixels outside the rectangle. A new list's is empty, so nothing is drawn. */
  RSSetScissorRects(rects: D3D12_RECT[]): void;
  /** Binds targets. The descriptors are copied into the list now. */
  OMSetRenderTargets(
    targets: D3D12_CPU_DESCRIPTOR_HANDLE[],
    singleHandleToRange?: boolean,
    depthStencil?: D3D12_CPU_DESCRIPTOR_HANDLE | null,
  ): void;
  /** Sets the colour that D3D12_BLEND_BLEND_FACTOR stands for. */
  OMSetBlendFactor(factor: number[] | null): void;
  /** Sets the value that the stencil test compares with. */
  OMSetStencilRef(reference: number): void;
  /** Fills a target, which must be in the RENDER_TARGET state, with one colour. */
  ClearRenderTargetView(target: D3D12_CPU_DESCRIPTOR_HANDLE, color: number[]): void;
  /** Fills a depth buffer, which must be in the DEPTH_WRITE state. */
  ClearDepthStencilView(
    target: D3D12_CPU_DESCRIPTOR_HANDLE,
    flags: number,
    depth: number,
    stencil?: number,
  ): void;
  /** Records a draw with the list's present state. */
  DrawInstanced(vertexCount: number, instanceCount: number, startVertex: number, startInstance: number): void;
  /** Records a draw that takes its vertices through the index buffer. */
  DrawIndexedInstanced(
    indexCount: number,
    instanceCount: number,
    startIndex: number,
    baseVertex: number,
    startInstance: number,
  ): void;
  /** Records a grid of thread groups, at most 65,535 each way. */
  Dispatch(x: number, y: number, z: number): void;
  /** Records transitions and UAV barriers. They order work on this queue only. */
  ResourceBarrier(barriers: D3D12_RESOURCE_BARRIER[]): void;
  /** Records enhanced barriers. Check EnhancedBarriersSupported first. */
  Barrier(groups: D3D12_BARRIER_GROUP[]): void;
  /** Copies bytes between buffers. */
  CopyBufferRegion(
    destination: ID3D12Resource,
    destinationOffset: number,
    source: ID3D12Resource,
    sourceOffset: number,
    bytes: number,
  ): void;
  /** Copies one subresource, or a box of it, between textures or between a texture and a buffer. */
  CopyTextureRegion(
    destination: D3D12_TEXTURE_COPY_LOCATION,
    x: number,
    y: number,
    z: number,
    source: D3D12_TEXTURE_COPY_LOCATION,
    box?: D3D12_BOX | null,
  ): void;
  /** Copies a whole resource into another of the same size. */
  CopyResource(destination: ID3D12Resource, source: ID3D12Resource): void;
  /** Averages a multisampled texture into a plain one. */
  ResolveSubresource(
    destination: ID3D12Resource,
    destinationSubresource: number,
    source: ID3D12Resource,
    sourceSubresource: number,
    format: number,
  ): void;
  /** Runs a closed bundle here. Its allocator must then outlive this list's execution. */
  ExecuteBundle(bundle: ID3D12GraphicsCommandList): void;
}

/** A buffer or a texture. */
interface ID3D12Resource extends ID3D12Object {
  /** Opens an UPLOAD or READBACK buffer to the CPU. It neither waits nor hands out fresh memory. */
  Map(subresource?: number, readRange?: D3D12_RANGE | null): MappedMemory;
  /** Undoes one `Map`. An upload buffer may stay mapped for ever. */
  Unmap(subresource?: number, writtenRange?: D3D12_RANGE | null): void;
  /** The address of a buffer's first byte. */
  GetGPUVirtualAddress(): D3D12_GPU_VIRTUAL_ADDRESS;
  /** The resource's description, with its real number of mips. */
  GetDesc(): Required<D3D12_RESOURCE_DESC>;
}

/** Stands for the pointer that `Map` gives in C++. */
interface MappedMemory {
  /** A memcpy into the buffer, now. The GPU sees whatever is there when it runs. */
  write(offset: number, data: Data): void;
  /** A memcpy out of the buffer, now. For floats, use `new Float32Array(bytes.buffer)`. */
  read(offset: number, size: number): Uint8Array;
}

/** An array of descriptor slots. */
interface ID3D12DescriptorHeap extends ID3D12Object {
  /** The handle of slot 0, for writing descriptors and binding targets. */
  GetCPUDescriptorHandleForHeapStart(): D3D12_CPU_DESCRIPTOR_HANDLE;
  /** The handle of slot 0, for tables. Only a shader-visible heap has one. */
  GetGPUDescriptorHandleForHeapStart(): D3D12_GPU_DESCRIPTOR_HANDLE;
  /** The description that the heap was made with. */
  GetDesc(): Required<D3D12_DESCRIPTOR_HEAP_DESC>;
}

/** Says which root argument feeds which shader register. */
interface ID3D12RootSignature extends ID3D12Object {
  readonly __rootSignature: never;
}
/** Shaders and fixed-function state, baked together. */
interface ID3D12PipelineState extends ID3D12Object {
  readonly __pipelineState: never;
}

/** Makes swap chains. */
interface IDXGIFactory4 {
  /** Makes the buffers that the picture is shown from. `input('size')` gives the picture's width and height. */
  CreateSwapChainForHwnd(queue: ID3D12CommandQueue, desc: DXGI_SWAP_CHAIN_DESC1): IDXGISwapChain3;
  /** Frees the factory. */
  Release(): number;
}

/** A ring of back buffers, shown in turn. */
interface IDXGISwapChain3 extends ID3D12Object {
  /** A reference to a back buffer, which starts in the PRESENT state. Release it before `ResizeBuffers`. */
  GetBuffer(index: number): ID3D12Resource;
  /** The only buffer that may be written now. `Present` moves it on. */
  GetCurrentBackBufferIndex(): number;
  /** Queues the current buffer for display. It blocks while three frames are queued, but is no substitute for a fence. */
  Present(syncInterval?: number, flags?: number): void;
  /** Replaces the buffers; 0 keeps a value as it is. First drain the queue and release every buffer. */
  ResizeBuffers(count: number, width: number, height: number, format?: number, flags?: number): void;
  /** Sets how many frames may be queued. Needs DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT. */
  SetMaximumFrameLatency(frames: number): void;
  /** An object to wait on before each frame, until there is room for it. Needs the same flag. */
  GetFrameLatencyWaitableObject(): HANDLE;
  /** The swap chain's present description. */
  GetDesc1(): Required<DXGI_SWAP_CHAIN_DESC1>;
}

/** A queue's type: DIRECT, COMPUTE or COPY. */
interface D3D12_COMMAND_QUEUE_DESC {
  Type?: number;
  Priority?: number;
  Flags?: number;
  NodeMask?: number;
}

/** Samples for each pixel. Count is 1 without multisampling. */
interface DXGI_SAMPLE_DESC {
  Count?: number;
  Quality?: number;
}

/** 2 to 16 buffers, a FLIP swap effect, one sample, and a format that is not _SRGB. */
interface DXGI_SWAP_CHAIN_DESC1 {
  Width?: number;
  Height?: number;
  Format?: number;
  Stereo?: boolean;
  SampleDesc?: DXGI_SAMPLE_DESC;
  BufferUsage?: number;
  BufferCount?: number;
  Scaling?: number;
  SwapEffect?: number;
  AlphaMode?: number;
  Flags?: number;
}

/** Where memory lives: DEFAULT (GPU only), UPLOAD (CPU writes) or READBACK (CPU reads). */
interface D3D12_HEAP_PROPERTIES {
  Type?: number;
  CPUPageProperty?: number;
  MemoryPoolPreference?: number;
  CreationNodeMask?: number;
  VisibleNodeMask?: number;
}

/** A buffer (Width is its size in bytes) or a 2D texture. MipLevels 0 asks for every mip. */
interface D3D12_RESOURCE_DESC {
  Dimension?: number;
  Alignment?: number;
  Width?: number;
  Height?: number;
  DepthOrArraySize?: number;
  MipLevels?: number;
  Format?: number;
  SampleDesc?: DXGI_SAMPLE_DESC;
  Layout?: number;
  Flags?: number;
}

/** The value to which a target is usually cleared. */
interface D3D12_CLEAR_VALUE {
  Format?: number;
  Color?: number[];
  DepthStencil?: { Depth?: number; Stencil?: number };
}

/** Bytes from Begin up to End. */
interface D3D12_RANGE {
  Begin?: number;
  End?: number;
}

/** The shape of texture data in a buffer. RowPitch is a multiple of 256. */
interface D3D12_SUBRESOURCE_FOOTPRINT {
  Format: number;
  Width: number;
  Height: number;
  Depth: number;
  RowPitch: number;
}

/** A footprint and where it starts, at a multiple of 512. */
interface D3D12_PLACED_SUBRESOURCE_FOOTPRINT {
  Offset: number;
  Footprint: D3D12_SUBRESOURCE_FOOTPRINT;
}

/** The four results of GetCopyableFootprints. Each array has an entry for each subresource. */
interface CopyableFootprints {
  Layouts: D3D12_PLACED_SUBRESOURCE_FOOTPRINT[];
  NumRows: number[];
  RowSizeInBytes: number[];
  TotalBytes: number;
}

/** One end of a texture copy: a subresource of a texture, or a footprint in a buffer. */
interface D3D12_TEXTURE_COPY_LOCATION {
  pResource: ID3D12Resource;
  Type?: number;
  PlacedFootprint?: D3D12_PLACED_SUBRESOURCE_FOOTPRINT;
  SubresourceIndex?: number;
}

/** Texels from left, top and front up to right, bottom and back. */
interface D3D12_BOX {
  left?: number;
  top?: number;
  front?: number;
  right?: number;
  bottom?: number;
  back?: number;
}

/** The answer to CheckFeatureSupport. Only the fields of the feature asked about are set. */
interface FeatureData {
  HighestVersion: number;
  EnhancedBarriersSupported: boolean;
  WaveOps: boolean;
  WaveLaneCountMin: number;
  WaveLaneCountMax: number;
  ResourceBindingTier: number;
  UnrestrictedBufferTextureCopyPitchSupported: boolean;
  NumQualityLevels: number;
}

/** Only CBV_SRV_UAV and SAMPLER heaps can be shader-visible. */
interface D3D12_DESCRIPTOR_HEAP_DESC {
  Type?: number;
  NumDescriptors?: number;
  Flags?: number;
  NodeMask?: number;
}

/** Both fields are multiples of 256. */
interface D3D12_CONSTANT_BUFFER_VIEW_DESC {
  BufferLocation?: number;
  SizeInBytes?: number;
}

/** A read-only view. Fill the member that ViewDimension names. MipLevels -1 means all. */
interface D3D12_SHADER_RESOURCE_VIEW_DESC {
  Format?: number;
  ViewDimension?: number;
  Shader4ComponentMapping?: number;
  Buffer?: { FirstElement?: number; NumElements?: number; StructureByteStride?: number; Flags?: number };
  Texture2D?: {
    MostDetailedMip?: number;
    MipLevels?: number;
    PlaneSlice?: number;
    ResourceMinLODClamp?: number;
  };
  Texture2DArray?: {
    MostDetailedMip?: number;
    MipLevels?: number;
    FirstArraySlice?: number;
    ArraySize?: number;
    PlaneSlice?: number;
    ResourceMinLODClamp?: number;
  };
  TextureCube?: { MostDetailedMip?: number; MipLevels?: number; ResourceMinLODClamp?: number };
}

/** A read-write view. Fill the member that ViewDimension names. */
interface D3D12_UNORDERED_ACCESS_VIEW_DESC {
  Format?: number;
  ViewDimension?: number;
  Buffer?: {
    FirstElement?: number;
    NumElements?: number;
    StructureByteStride?: number;
    CounterOffsetInBytes?: number;
    Flags?: number;
  };
  Texture2D?: { MipSlice?: number; PlaneSlice?: number };
  Texture2DArray?: { MipSlice?: number; FirstArraySlice?: number; ArraySize?: number; PlaneSlice?: number };
}

/** A view to draw into. An _SRGB format encodes on write. */
interface D3D12_RENDER_TARGET_VIEW_DESC {
  Format?: number;
  ViewDimension?: number;
  Texture2D?: { MipSlice?: number; PlaneSlice?: number };
  Texture2DArray?: { MipSlice?: number; FirstArraySlice?: number; ArraySize?: number; PlaneSlice?: number };
}

/** A view of a depth buffer. */
interface D3D12_DEPTH_STENCIL_VIEW_DESC {
  Format?: number;
  ViewDimension?: number;
  Flags?: number;
  Texture2D?: { MipSlice?: number };
  Texture2DArray?: { MipSlice?: number; FirstArraySlice?: number; ArraySize?: number };
}

/** How a texture is filtered and wrapped. MaxLOD 0 keeps to the first mip. */
interface D3D12_SAMPLER_DESC {
  Filter?: number;
  AddressU?: number;
  AddressV?: number;
  AddressW?: number;
  MipLODBias?: number;
  MaxAnisotropy?: number;
  ComparisonFunc?: number;
  BorderColor?: number[];
  MinLOD?: number;
  MaxLOD?: number;
}

/** A sampler baked into a root signature. It costs no DWORDs. */
interface D3D12_STATIC_SAMPLER_DESC {
  Filter?: number;
  AddressU?: number;
  AddressV?: number;
  AddressW?: number;
  MipLODBias?: number;
  MaxAnisotropy?: number;
  ComparisonFunc?: number;
  BorderColor?: number;
  MinLOD?: number;
  MaxLOD?: number;
  ShaderRegister?: number;
  RegisterSpace?: number;
  ShaderVisibility?: number;
}

/** A run of registers in a table. Flags exists in version 1.1 only. */
interface D3D12_DESCRIPTOR_RANGE {
  RangeType?: number;
  NumDescriptors?: number;
  BaseShaderRegister?: number;
  RegisterSpace?: number;
  Flags?: number;
  OffsetInDescriptorsFromTableStart?: number;
}

/** A table (1 DWORD), a root descriptor (2) or constants (1 each). Fill the member that ParameterType names. */
interface D3D12_ROOT_PARAMETER {
  ParameterType?: number;
  DescriptorTable?: { pDescriptorRanges?: D3D12_DESCRIPTOR_RANGE[] };
  Constants?: { ShaderRegister?: number; RegisterSpace?: number; Num32BitValues?: number };
  Descriptor?: { ShaderRegister?: number; RegisterSpace?: number; Flags?: number };
  ShaderVisibility?: number;
}

/** At most 64 DWORDs of parameters, and any static samplers. */
interface D3D12_ROOT_SIGNATURE_DESC {
  pParameters?: D3D12_ROOT_PARAMETER[];
  pStaticSamplers?: D3D12_STATIC_SAMPLER_DESC[];
  Flags?: number;
}

/** A root signature. Fill the member that Version names. */
interface D3D12_VERSIONED_ROOT_SIGNATURE_DESC {
  Version: number;
  Desc_1_0?: D3D12_ROOT_SIGNATURE_DESC;
  Desc_1_1?: D3D12_ROOT_SIGNATURE_DESC;
}

/** Where one vertex attribute lies. It meets the shader by semantic, not by order. */
interface D3D12_INPUT_ELEMENT_DESC {
  SemanticName: string;
  SemanticIndex?: number;
  Format?: number;
  InputSlot?: number;
  AlignedByteOffset?: number;
  InputSlotClass?: number;
  InstanceDataStepRate?: number;
}

/** Culling and depth bias. Clockwise is front unless FrontCounterClockwise is set. */
interface D3D12_RASTERIZER_DESC {
  FillMode?: number;
  CullMode?: number;
  FrontCounterClockwise?: boolean;
  DepthBias?: number;
  DepthBiasClamp?: number;
  SlopeScaledDepthBias?: number;
  DepthClipEnable?: boolean;
  MultisampleEnable?: boolean;
  AntialiasedLineEnable?: boolean;
  ForcedSampleCount?: number;
  ConservativeRaster?: number;
}

/** Blending for one target. A RenderTargetWriteMask of 0 writes nothing. */
interface D3D12_RENDER_TARGET_BLEND_DESC {
  BlendEnable?: boolean;
  LogicOpEnable?: boolean;
  SrcBlend?: number;
  DestBlend?: number;
  BlendOp?: number;
  SrcBlendAlpha?: number;
  DestBlendAlpha?: number;
  BlendOpAlpha?: number;
  LogicOp?: number;
  RenderTargetWriteMask?: number;
}

/** Blending. RenderTarget[0] serves every target unless IndependentBlendEnable is set. */
interface D3D12_BLEND_DESC {
  AlphaToCoverageEnable?: boolean;
  IndependentBlendEnable?: boolean;
  RenderTarget?: D3D12_RENDER_TARGET_BLEND_DESC[];
}

/** The stencil test for one face. */
interface D3D12_DEPTH_STENCILOP_DESC {
  StencilFailOp?: number;
  StencilDepthFailOp?: number;
  StencilPassOp?: number;
  StencilFunc?: number;
}

/** The depth and stencil tests. */
interface D3D12_DEPTH_STENCIL_DESC {
  DepthEnable?: boolean;
  DepthWriteMask?: number;
  DepthFunc?: number;
  StencilEnable?: boolean;
  StencilReadMask?: number;
  StencilWriteMask?: number;
  FrontFace?: D3D12_DEPTH_STENCILOP_DESC;
  BackFace?: D3D12_DEPTH_STENCILOP_DESC;
}

/** All that a draw bakes in. A SampleMask of 0 draws nothing. */
interface D3D12_GRAPHICS_PIPELINE_STATE_DESC {
  pRootSignature?: ID3D12RootSignature | null;
  VS?: ID3DBlob | null;
  GS?: ID3DBlob | null;
  PS?: ID3DBlob | null;
  BlendState?: D3D12_BLEND_DESC;
  SampleMask?: number;
  RasterizerState?: D3D12_RASTERIZER_DESC;
  DepthStencilState?: D3D12_DEPTH_STENCIL_DESC;
  InputLayout?: { pInputElementDescs?: D3D12_INPUT_ELEMENT_DESC[] };
  PrimitiveTopologyType?: number;
  NumRenderTargets?: number;
  RTVFormats?: number[];
  DSVFormat?: number;
  SampleDesc?: DXGI_SAMPLE_DESC;
  NodeMask?: number;
  Flags?: number;
}

/** A compute shader and its root signature. */
interface D3D12_COMPUTE_PIPELINE_STATE_DESC {
  pRootSignature?: ID3D12RootSignature | null;
  CS?: ID3DBlob | null;
  NodeMask?: number;
  Flags?: number;
}

/** Vertices in a buffer. */
interface D3D12_VERTEX_BUFFER_VIEW {
  BufferLocation?: number;
  SizeInBytes?: number;
  StrideInBytes?: number;
}

/** Indices in a buffer, as R16_UINT or R32_UINT. */
interface D3D12_INDEX_BUFFER_VIEW {
  BufferLocation?: number;
  SizeInBytes?: number;
  Format?: number;
}

/** The pixels and depths that clip space maps to. */
interface D3D12_VIEWPORT {
  TopLeftX?: number;
  TopLeftY?: number;
  Width?: number;
  Height?: number;
  MinDepth?: number;
  MaxDepth?: number;
}

/** Pixels from left and top up to right and bottom. */
interface D3D12_RECT {
  left?: number;
  top?: number;
  right?: number;
  bottom?: number;
}

/** A transition or a UAV barrier. Subresource 0 is the first mip only; D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES is all. */
interface D3D12_RESOURCE_BARRIER {
  Type?: number;
  Flags?: number;
  Transition?: {
    pResource?: ID3D12Resource;
    Subresource?: number;
    StateBefore?: number;
    StateAfter?: number;
  };
  UAV?: { pResource?: ID3D12Resource | null };
}

/** Orders work and flushes caches for every resource. It changes no layout. */
interface D3D12_GLOBAL_BARRIER {
  SyncBefore?: number;
  SyncAfter?: number;
  AccessBefore?: number;
  AccessAfter?: number;
}

/** An enhanced barrier on a whole buffer. */
interface D3D12_BUFFER_BARRIER {
  SyncBefore?: number;
  SyncAfter?: number;
  AccessBefore?: number;
  AccessAfter?: number;
  pResource: ID3D12Resource;
  Offset?: number;
  Size?: number;
}

/** With NumMipLevels 0, the first field is a subresource index, and 0xffffffff means all. */
interface D3D12_BARRIER_SUBRESOURCE_RANGE {
  IndexOrFirstMipLevel?: number;
  NumMipLevels?: number;
  FirstArraySlice?: number;
  NumArraySlices?: number;
  FirstPlane?: number;
  NumPlanes?: number;
}

/** An enhanced barrier on a texture, which may also change its layout. */
interface D3D12_TEXTURE_BARRIER {
  SyncBefore?: number;
  SyncAfter?: number;
  AccessBefore?: number;
  AccessAfter?: number;
  LayoutBefore?: number;
  LayoutAfter?: number;
  pResource: ID3D12Resource;
  Subresources?: D3D12_BARRIER_SUBRESOURCE_RANGE;
  Flags?: number;
}

/** Enhanced barriers of one type. Fill the member that Type names. */
interface D3D12_BARRIER_GROUP {
  Type?: number;
  pGlobalBarriers?: D3D12_GLOBAL_BARRIER[];
  pTextureBarriers?: D3D12_TEXTURE_BARRIER[];
  pBufferBarriers?: D3D12_BUFFER_BARRIER[];
}
