// LLVM does not buffer text under WASI, so a small file's IR comes in 120,000 writes. The shim allocates for each.

export type Write = (fd: number, vectors: number, count: number, written: number) => number;

const STANDARD_OUTPUT = 1;
const VECTOR_BYTES = 8;

export class StandardOutput {
  private readonly memory: () => WebAssembly.Memory;
  private buffer = new Uint8Array(1 << 16);
  private length = 0;
  private heap = new Uint8Array(0);
  private words = new Uint32Array(0);

  constructor(memory: () => WebAssembly.Memory) {
    this.memory = memory;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }

  /** An `fd_write` that leaves every other file to `others`. */
  before(others: Write): Write {
    return (fd, vectors, count, written) =>
      fd === STANDARD_OUTPUT ? this.write(vectors, count, written) : others(fd, vectors, count, written);
  }

  private write(vectors: number, count: number, written: number): number {
    // Growing the memory empties its views.
    if (this.heap.length === 0) {
      this.heap = new Uint8Array(this.memory().buffer);
      this.words = new Uint32Array(this.heap.buffer);
    }
    const start = this.length;
    for (let index = 0; index < count; index++) {
      const word = (vectors + index * VECTOR_BYTES) >>> 2;
      this.append(this.words[word], this.words[word + 1]);
    }
    this.words[written >>> 2] = this.length - start;
    return 0;
  }

  private append(from: number, size: number): void {
    if (this.length + size > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + size));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    const { buffer, heap, length } = this;
    for (let index = 0; index < size; index++) buffer[length + index] = heap[from + index];
    this.length += size;
  }
}
