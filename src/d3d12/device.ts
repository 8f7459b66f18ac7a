// The device: its health, and the objects that need no file of their own to be made.
import { code } from '../findings/finding';
import { invalid, member, notCovered, struct, uint, whole, wrong } from './arguments';
import { Allocator, type ListType } from './commands/allocator';
import { List, recordingArguments } from './commands/list';
import { Queue } from './commands/queue';
import { enumName, ENUMS, HRESULTS, UINT64_MAX, type Hresult } from './constants';
import { CPU_COST } from './costs';
import { direct, scheduled, type Handlers } from './handler';
import { ApiError } from './host';
import { DeviceChild, ModelObject } from './object';
import { createSignature } from './pipeline/signature';
import { SAMPLE_COUNTS } from './resources/create';
import { LIMITS, type Cause, type Runtime } from './runtime';
import type { WaitHandle } from './sync/event';
import { Fence } from './sync/fence';

export class Device extends ModelObject {
  readonly kind = 'ID3D12Device';
  readonly fences = new Set<Fence>();
  readonly latencyHandles: WaitHandle[] = [];
  removal?: { reason: Hresult; explanation: string; reported: boolean };

  constructor(runtime: Runtime) {
    super(runtime, 'the device');
  }

  /** With no cause, the program asked for it. */
  remove(reason: Hresult, explanation: string, causedBy?: Cause): void {
    if (this.removal) return;
    const { runtime } = this;
    if (causedBy)
      runtime.report('DEVICE_REMOVAL_PROCESS_AT_FAULT', `The device is removed (${reason}): ${explanation}`, {
        causedBy,
      });
    this.removal = { reason, explanation, reported: causedBy !== undefined };
    runtime.dispatches.clear();
    runtime.corruption = undefined;
    runtime.host.timeline?.({ kind: 'removed', reason, explanation, time: runtime.actor.time });
    for (const fence of this.fences) {
      fence.promised.clear();
      fence.signal(UINT64_MAX);
    }
    for (const handle of this.latencyHandles)
      while (handle.signals.length < handle.capacity) handle.setByActor([]);
  }

  requireHealthy(): void {
    if (!this.removal) return;
    const { reason, explanation, reported } = this.removal;
    throw new ApiError(
      `The device was removed (${reason}): ${explanation}`,
      'DXGI_ERROR_DEVICE_REMOVED',
      reported,
    );
  }

  override argument<T extends ModelObject>(value: unknown, kind: T['kind'], name: string): T {
    const object = super.argument<T>(value, kind, name);
    if (object instanceof DeviceChild && object.device !== this)
      invalid(
        `${code(object.name)} belongs to another device. After a removal, every object must be made again.`,
      );
    return object;
  }

  /** The sandbox holds a reference of its own, so that `device` stays usable. */
  override release(): number {
    return (this.references = Math.max(this.references - 1, 1)) - 1;
  }
}

function readListType(value: unknown): ListType {
  const type = member('D3D12_COMMAND_LIST_TYPE', value, 'The type');
  return type === 'NONE' ? wrong('The type', 'DIRECT, BUNDLE, COMPUTE or COPY', type) : type;
}

function checkFeatureSupport(device: Device, feature: unknown, question: unknown): Partial<FeatureData> {
  const { rootSignature11, enhancedBarriers, waveOps } = device.runtime.host.capabilities;
  const data = struct(question ?? {}, 'The data');
  const { '1_0': oldest, '1_1': newest } = ENUMS.D3D_ROOT_SIGNATURE_VERSION;
  switch (enumName('D3D12_FEATURE', uint(feature ?? null, 'The feature'))) {
    case 'ROOT_SIGNATURE':
      return { HighestVersion: rootSignature11 && data.HighestVersion !== oldest ? newest : oldest };
    case 'D3D12_OPTIONS':
      return { ResourceBindingTier: ENUMS.D3D12_RESOURCE_BINDING_TIER[3] };
    case 'D3D12_OPTIONS1':
      return { WaveOps: waveOps, WaveLaneCountMin: 4, WaveLaneCountMax: 128 };
    case 'D3D12_OPTIONS12':
      return { EnhancedBarriersSupported: enhancedBarriers };
    case 'D3D12_OPTIONS13':
      return { UnrestrictedBufferTextureCopyPitchSupported: false };
    case 'MULTISAMPLE_QUALITY_LEVELS':
      return { NumQualityLevels: Number(SAMPLE_COUNTS.includes(uint(data.SampleCount, 'SampleCount'))) };
    default:
      return notCovered(`Feature ${feature}`);
  }
}

export const DEVICE_CALLS: Handlers = {
  CreateCommandQueue: direct((device: Device, value) => {
    device.requireHealthy();
    const fields = struct(value, 'The description');
    const [Type, Priority, Flags, NodeMask] = ['Type', 'Priority', 'Flags', 'NodeMask'].map((field) =>
      uint(fields[field], field),
    );
    const type = readListType(Type);
    if (type === 'BUNDLE') invalid('There is no queue for bundles.');
    if (device.runtime.host.cast.actors.filter(({ kind }) => kind === 'queue').length >= LIMITS.queues)
      throw new ApiError(`A program may make ${LIMITS.queues} queues in all.`, 'E_OUTOFMEMORY');
    return new Queue(device, type, { Type, Priority, Flags, NodeMask });
  }),

  CreateCommandAllocator: direct((device: Device, type) => {
    device.requireHealthy();
    return new Allocator(device, readListType(type));
  }),

  CreateCommandList: scheduled((device: Device, _, listType, memory, initialState) => {
    const type = readListType(listType);
    const [allocator, pipeline] = recordingArguments(device, memory, initialState);
    const run = (): List => {
      device.requireHealthy();
      const list = new List(device, type);
      list.begin(allocator, pipeline);
      return list;
    };
    return () => ({
      label: `starts a new list on ${allocator.name}`,
      touches: [{ object: allocator.handle, write: true }],
      run,
    });
  }, CPU_COST.reset),

  CreateCommandList1: direct((device: Device, _, type) => {
    device.requireHealthy();
    return new List(device, readListType(type));
  }),

  CreateFence: direct((device: Device, value) => {
    device.requireHealthy();
    return new Fence(device, whole(value, 'The initial value'));
  }),

  CreateRootSignature: direct((device: Device, _, blob) => createSignature(device, blob)),
  CheckFeatureSupport: direct(checkFeatureSupport),

  GetDeviceRemovedReason: scheduled((device: Device) => () => ({
    label: 'asks whether the device is healthy',
    touches: [],
    poll: true,
    run: () => HRESULTS[device.removal?.reason ?? 'S_OK'],
  })),

  RemoveDevice: scheduled((device: Device) => () => ({
    label: 'removes the device',
    touches: [{ object: device.runtime.health, write: true }],
    run: () =>
      device.remove('DXGI_ERROR_DEVICE_REMOVED', `RemoveDevice was called at line ${device.runtime.line}.`),
  })),
};
