// D3D12 calls that the model knows by name only, so that it can say so.
import { notCovered } from './arguments';
import { direct, type Handlers } from './handler';

function uncovered(names: string): Handlers {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, direct(() => notCovered('This call'))]),
  );
}

export const UNCOVERED = {
  globals: uncovered('D3D12GetDebugInterface D3DCompile WaitForMultipleObjects'),
  device: uncovered(`
    QueryInterface CreateHeap CreatePlacedResource CreateReservedResource GetResourceAllocationInfo
    GetCustomHeapProperties CreateSharedHandle OpenSharedHandle MakeResident Evict CreateQueryHeap
    SetStablePowerState CreateCommandSignature GetResourceTiling GetAdapterLuid GetNodeCount
    CreatePipelineLibrary SetEventOnMultipleFenceCompletion CreatePipelineState CreateStateObject
    GetRaytracingAccelerationStructurePrebuildInfo CreateCommittedResource1 CreateCommittedResource2`),
  queue: uncovered(
    'UpdateTileMappings CopyTileMappings SetMarker BeginEvent EndEvent GetTimestampFrequency GetClockCalibration',
  ),
  list: uncovered(`
    ClearState CopyTiles SOSetTargets ClearUnorderedAccessViewUint ClearUnorderedAccessViewFloat
    DiscardResource BeginQuery EndQuery ResolveQueryData SetPredication SetMarker BeginEvent EndEvent
    ExecuteIndirect OMSetDepthBounds SetSamplePositions ResolveSubresourceRegion SetViewInstanceMask
    WriteBufferImmediate BeginRenderPass EndRenderPass BuildRaytracingAccelerationStructure
    SetPipelineState1 DispatchRays RSSetShadingRate RSSetShadingRateImage DispatchMesh`),
  resource: uncovered('WriteToSubresource ReadFromSubresource GetHeapProperties'),
  swapChain: uncovered('Present1 SetFullscreenState GetFullscreenState ResizeTarget SetColorSpace1'),
};
