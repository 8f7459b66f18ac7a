// Buffer copies at any alignment. D3D copies bytes and WebGPU only whole words, so a kernel does the rest.
import { alignUp } from '../d3d12/footprints';
import { type Buffer, scratchBuffer } from './buffer';
import { perDevice } from './cache';
import { type Stream } from './stream';
import { runOnWords, wordKernel } from './word-kernel';

const KERNEL = /* wgsl */ `
struct Span { source: u32, destination: u32, size: u32 }
@group(0) @binding(0) var<storage> span: Span;
@group(0) @binding(1) var<storage> source: array<u32>;
@group(0) @binding(2) var<storage, read_write> destination: array<u32>;

fn run(thread: u32, threads: u32) {
  let end = span.destination + span.size;
  for (var word = span.destination / 4 + thread; word * 4 < end; word += threads) {
    var value = destination[word];
    for (var byte = max(word * 4, span.destination); byte < min(word * 4 + 4, end); byte++) {
      let at = byte - span.destination + span.source;
      value = insertBits(value, source[at / 4] >> (at % 4 * 8), byte % 4 * 8, 8);
    }
    destination[word] = value;
  }
}`;

const kernel = perDevice((device) => wordKernel(device, KERNEL));

/** Both ranges must lie inside their buffers. They may overlap. */
export function copyBytes(
  stream: Stream,
  source: Buffer,
  from: number,
  destination: Buffer,
  to: number,
  size: number,
): void {
  if (size === 0) return;
  if (source === destination) {
    const between = scratchBuffer(stream, size);
    copyBytes(stream, source, from, between, 0, size);
    return copyBytes(stream, between, 0, destination, to, size);
  }
  const buffers = [source.use(from, size), destination.use(to, size)];
  if ((from | to | size) % 4 === 0) {
    return void stream.encoder().copyBufferToBuffer(buffers[0], from, buffers[1], to, size);
  }
  runOnWords(stream, kernel(stream.device), [from, to, size], buffers, size / 4);
}

/** Writes what fits of `bytes`, after all the work encoded so far. */
export function writeBytes(stream: Stream, buffer: Buffer, offset: number, bytes: Uint8Array): void {
  const size = buffer.available(offset, bytes.length);
  if (size === 0) return;
  if ((offset | size) % 4 === 0) return buffer.write(offset, bytes.subarray(0, size));
  const words = new Uint8Array(alignUp(size, 4));
  words.set(bytes.subarray(0, size));
  const staged = scratchBuffer(stream, words.length);
  staged.write(0, words);
  copyBytes(stream, staged, 0, buffer, offset, size);
}
