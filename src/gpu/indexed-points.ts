// Under a geometry shader each point is an instance, which WebGPU cannot index. So a kernel lines the vertices up first.
import type { Draw } from '../d3d12/trace';
import type { CompiledPipeline } from '../hlsl/pipeline';
import { scratchBuffer } from './buffer';
import { perDevice } from './cache';
import type { Span } from './draw';
import { unsupported } from './problems';
import type { VertexStream } from './render-state';
import type { Stream } from './stream';
import { runOnWords, wordKernel } from './word-kernel';

/** Offsets and sizes are in words, but for the indices', which are in indices. */
const kernel = perDevice((device) =>
  wordKernel(
    device,
    /* wgsl */ `
struct Job { first: u32, end: u32, indexBits: u32, baseVertex: u32, offset: u32, size: u32, stride: u32, words: u32 }
@group(0) @binding(0) var<storage> job: Job;
@group(0) @binding(1) var<storage> indices: array<u32>;
@group(0) @binding(2) var<storage> vertices: array<u32>;
@group(0) @binding(3) var<storage, read_write> lined: array<u32>;

fn run(thread: u32, threads: u32) {
  let perWord = 32 / job.indexBits;
  for (var word = thread; word < job.words; word += threads) {
    let at = job.first + word / job.stride;
    let index = extractBits(indices[at / perWord], at % perWord * job.indexBits, job.indexBits);
    let vertex = select(0, index, at < job.end) + job.baseVertex;
    let source = vertex * job.stride + word % job.stride;
    if (vertex <= job.size / job.stride && source < job.size) { lined[word] = vertices[job.offset + source]; }
  }
}`,
  ),
);

export class IndexedPoints {
  constructor(
    compiled: CompiledPipeline,
    private readonly streams: VertexStream[],
  ) {
    if (compiled.reflections.vs?.inputs.some(({ semantic }) => semantic === 'SV_VERTEXID'))
      throw unsupported('With a geometry shader and indices, SV_VertexID cannot be read here.');
  }

  /** For each stream, the draw's vertices in order. Those outside their buffer are zeros. */
  lineUp(stream: Stream, draw: Draw, vertices: Span[], indices: Span): Span[] {
    const indexBytes = draw.indexBuffer!.format === 'R16_UINT' ? 2 : 4;
    const [first, end] = [
      indices.offset / indexBytes + draw.first,
      (indices.offset + indices.size) / indexBytes,
    ];
    return vertices.map((span, slot) => {
      const stride = this.streams[slot].layout.arrayStride / 4;
      if (stride === 0) return span;
      const words = draw.count * stride;
      const lined = scratchBuffer(stream, words * 4);
      const job = [
        first,
        end,
        indexBytes * 8,
        draw.baseVertex,
        span.offset / 4,
        span.size / 4,
        stride,
        words,
      ];
      const buffers = [indices, span].map(({ buffer, offset, size }) => buffer.use(offset, size));
      runOnWords(stream, kernel(stream.device), job, [...buffers, lined.use()], words);
      return { buffer: lined, offset: 0, size: lined.size };
    });
  }
}
