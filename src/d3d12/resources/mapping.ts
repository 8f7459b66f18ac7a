// The CPU's view of UPLOAD and READBACK buffers.
import { code } from '../../findings/finding';
import { bytes, invalid, whole } from '../arguments';
import { CPU_COST } from '../costs';
import { buffered, constant, direct, scheduled, type Handlers } from '../handler';
import { ModelObject } from '../object';
import { Buffer, type Resource } from './resource';
import { orderAccess } from './use';

export class Mapping extends ModelObject {
  readonly kind = 'MappedMemory';
  /** Maps that no Unmap has undone. */
  count = 0;

  constructor(readonly buffer: Buffer) {
    super(buffer.runtime, 'mapped memory');
  }

  /** Where C++ would crash or corrupt memory, this throws. */
  access(offset: unknown, size: number, writes: boolean): number {
    const { buffer } = this;
    const from = whole(offset, 'The offset');
    if (this.count === 0 || buffer.released) invalid(`${code(buffer.name)} is no longer mapped.`);
    if (from + size > buffer.size)
      invalid(
        `Bytes ${from} to ${from + size} do not fit in ${code(buffer.name)}, which has ${buffer.size}.`,
      );
    if (writes && buffer.heap === 'READBACK')
      invalid(`${code(buffer.name)} is a READBACK buffer. Write to an UPLOAD buffer.`);
    this.runtime.actor.time += size * CPU_COST.byte;
    return from;
  }
}

export const MAPPING_CALLS: Handlers = {
  write: buffered((mapping: Mapping, offset, given) => {
    const data = bytes(given, 'The data');
    const from = mapping.access(offset, data.length, true);
    orderAccess(mapping.buffer, from, from + data.length, true);
    mapping.buffer.writeFromCpu(from, data);
  }),

  // No choice point: the clocks find a race with the GPU in either order.
  read: scheduled((mapping: Mapping, given, count) => {
    const { buffer } = mapping;
    const size = whole(count, 'The size');
    const offset = mapping.access(given, size, false);
    const run = (fetched?: Uint8Array): Uint8Array => {
      orderAccess(buffer, offset, offset + size, false);
      return fetched ?? buffer.bytesAt(offset, size).slice();
    };
    return () => ({
      label: `reads ${buffer.name}`,
      touches: [],
      local: true,
      readback: buffer.opaque ? { buffer: buffer.handle, offset, size } : undefined,
      run,
    });
  }),
};

export const RESOURCE_CALLS: Handlers = {
  Map: direct((resource: Resource) => {
    resource.device.requireHealthy();
    if (!(resource instanceof Buffer) || resource.heap === 'DEFAULT')
      return resource.runtime.refuse(
        'MAP_INVALIDHEAP',
        'E_INVALIDARG',
        `${code(resource.name)} is in a DEFAULT heap, which the CPU cannot reach.`,
      );
    const mapping = (resource.mapping ??= new Mapping(resource));
    mapping.count++;
    return mapping;
  }),
  Unmap: buffered((resource: Resource) => {
    if (!(resource instanceof Buffer) || !resource.mapping?.count)
      invalid(`${code(resource.name)} is not mapped.`);
    resource.mapping.count--;
  }),
  GetGPUVirtualAddress: constant((resource: Resource) =>
    resource instanceof Buffer
      ? resource.address
      : invalid(`${code(resource.name)} is a texture, and has no address. Bind it through a table.`),
  ),
  GetDesc: direct((resource: Resource) => resource.desc),
};
