// The one adapter, and the switch of a debug layer that is on already.
import { ENUMS } from '../generated/start-up';
import type { Calls } from '../handler';
import { ApiError } from '../host';
import { ModelObject } from '../object';
import { LIMITS } from '../runtime';

export class Adapter extends ModelObject {
  readonly kind = 'IDXGIAdapter1';
}

export class Debug extends ModelObject {
  readonly kind = 'ID3D12Debug';
}

const DESC: Required<DXGI_ADAPTER_DESC> = {
  Description: 'Fenceline model',
  VendorId: 0,
  DeviceId: 0,
  SubSysId: 0,
  Revision: 0,
  DedicatedVideoMemory: LIMITS.bytes,
  DedicatedSystemMemory: 0,
  SharedSystemMemory: 0,
};

function adapterAt({ runtime }: ModelObject, index: number): Adapter {
  if (index > 0) throw new ApiError('The only adapter is number 0.', 'DXGI_ERROR_NOT_FOUND');
  return new Adapter(runtime, 'the adapter');
}

function memoryInfo(
  { runtime }: Adapter,
  _node: number,
  group: number,
): Required<DXGI_QUERY_VIDEO_MEMORY_INFO> {
  const isLocal = group === ENUMS.DXGI_MEMORY_SEGMENT_GROUP.LOCAL;
  const [Budget, CurrentUsage] = isLocal ? [LIMITS.bytes, runtime.statistics.resourceBytes] : [0, 0];
  return { Budget, CurrentUsage, AvailableForReservation: 0, CurrentReservation: 0 };
}

export const CALLS: Calls = {
  globals: { D3D12GetDebugInterface: (runtime) => new Debug(runtime, 'the debug layer') },
  ID3D12Debug: { EnableDebugLayer: () => {} },
  IDXGIFactory4: { EnumAdapters: adapterAt, EnumAdapters1: adapterAt, EnumAdapterByGpuPreference: adapterAt },
  IDXGIAdapter1: {
    GetDesc: () => DESC,
    GetDesc1: () => ({ ...DESC, Flags: 0 }),
    QueryVideoMemoryInfo: memoryInfo,
  },
  ID3D12Device: { GetNodeCount: () => 1 },
};
