import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromModel, toModel } from '../../src/sandbox/cpp/large-numbers';

const fenceValue = fc.oneof(
  fc.tuple(fc.bigInt(0n, 255n), fc.bigInt(0n, 2n ** 44n - 1n)).map(([top, count]) => (top << 56n) + count),
  fc.bigInt(0n, 2n ** 52n - 1n),
  fc.constant(2n ** 64n - 1n),
);

test('fence values keep their bits and their order in the model', async () => {
  await fc.assert(
    fc.property(fenceValue, fenceValue, (one, other) => {
      expect(fromModel(toModel(one))).toBe(one);
      expect(toModel(one) < toModel(other)).toBe(one < other);
    }),
    { seed: 1 },
  );
});
