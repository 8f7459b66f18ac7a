// Names what the input assembler feeds a draw, wherever in its buffers that lies and however wide its indices are.
import type { Draw, InputElement } from '../../../d3d12/trace';
import { hash, hashBytes } from './hash';
import type { Resources } from './resources';

interface Indices {
  digest: number;
  least: number;
  count: number;
}

export class VertexReader {
  private readonly indices = new Map<number, Indices>();

  constructor(private readonly resources: Resources) {}

  read(draw: Draw, layout: InputElement[]): number {
    const { indexBuffer, vertexBuffers, first, count, baseVertex, firstInstance, instances } = draw;
    const used = indexBuffer && this.readIndices(draw, indexBuffer);
    const vertices = used ? [baseVertex + used.least, used.count] : [first, count];
    const streams = vertexBuffers.map((view, slot) => {
      const element = layout.find((element) => element.slot === slot);
      if (!view || !element) return undefined;
      const { buffer, offset, size, ...others } = view;
      const [start, length] = element.perInstance ? [firstInstance, instances] : vertices;
      const skipped = Math.min(Math.max(start, 0) * view.stride, size);
      const fetched = Math.min(length * view.stride || size, size - skipped);
      return [
        others,
        Math.min(start, 0),
        this.resources.readRange({ buffer, offset: offset + skipped, size: fetched }),
      ];
    });
    return hash([used?.digest, streams]);
  }

  private readIndices({ first, count }: Draw, view: NonNullable<Draw['indexBuffer']>): Indices {
    const Values = view.format === 'R16_UINT' ? Uint16Array : Uint32Array;
    const width = Values.BYTES_PER_ELEMENT;
    const skipped = Math.min(first * width, view.size);
    const range = {
      buffer: view.buffer,
      offset: view.offset + skipped,
      size: Math.min(count * width, view.size - skipped),
    };
    const key = hash([this.resources.readRange(range), width, count]);
    if (this.indices.has(key)) return this.indices.get(key)!;
    const { bytes, spans } = this.resources.bufferOf(view.buffer).read(range.offset, range.size);
    if (spans.length > 0) return { digest: key, least: 0, count: Infinity };
    const given = new Values(Math.ceil(range.size / width));
    new Uint8Array(given.buffer).set(bytes);
    const values = Uint32Array.from(given);
    const least = range.size < count * width ? 0 : values.reduce((a, b) => Math.min(a, b), Infinity);
    const most = values.reduce((a, b) => Math.max(a, b), 0);
    const indices = { digest: hashBytes(new Uint8Array(values.buffer)), least, count: most + 1 - least };
    this.indices.set(key, indices);
    return indices;
  }
}
