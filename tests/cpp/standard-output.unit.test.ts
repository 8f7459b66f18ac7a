import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { StandardOutput } from '../../src/cpp/standard-output';

const [VECTORS, WRITTEN, DATA] = [16, 8, 256];

test('keeps every byte in order, while its buffer and the memory grow', async () => {
  const part = fc.tuple(fc.nat(255), fc.oneof(fc.nat(9), fc.nat(20_000)));
  const writes = fc.array(fc.record({ parts: fc.array(part, { maxLength: 3 }), grows: fc.boolean() }), {
    size: 'medium',
    maxLength: 30,
  });
  await fc.assert(
    fc.property(writes, (writes) => {
      const memory = new WebAssembly.Memory({ initial: 1 });
      const output = new StandardOutput(() => memory);
      const write = output.before(() => 8);
      const expected = [];
      for (const { parts, grows } of writes) {
        if (grows) memory.grow(1);
        const words = new Uint32Array(memory.buffer);
        let at = DATA;
        for (const [index, [first, size]] of parts.entries()) {
          const bytes = new Uint8Array(size).map((_, offset) => first + offset);
          new Uint8Array(memory.buffer).set(bytes, at);
          words.set([at, size], VECTORS / 4 + 2 * index);
          expected.push(bytes);
          at += size;
        }
        expect(write(2, VECTORS, parts.length, WRITTEN)).toBe(8);
        expect(write(1, VECTORS, parts.length, WRITTEN)).toBe(0);
        expect(words[WRITTEN / 4]).toBe(at - DATA);
      }
      expect(Buffer.concat(expected).equals(output.bytes)).toBe(true);
    }),
    { seed: 21, numRuns: 30 },
  );
});
