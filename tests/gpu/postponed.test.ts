import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Postponed } from '../../src/gpu/postponed';

const copy = (from, to) => ({ op: 'copyResource', from, to });

test('what has no bearing on a read is left for later', () => {
  const postponed = new Postponed();
  postponed.add([copy(1, 2), copy(3, 4), copy(2, 5)]);
  expect([postponed.takeFor(5), postponed.takeFor(4)]).toEqual([[copy(1, 2), copy(2, 5)], [copy(3, 4)]]);
});

test('every read gives what it would if all were played at once', async () => {
  const step = fc.tuple(fc.nat(5), fc.nat(5), fc.boolean());
  const play = (contents, commands) =>
    commands.forEach(({ from, to }) => (contents[to] = (31 * contents[to] + contents[from] + 1) % 1e9));
  const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
    const [eager, lazy, postponed] = [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], new Postponed()];
    for (const [from, to, reads] of steps) {
      play(eager, [copy(from, to)]);
      postponed.add([copy(from, to)]);
      if (!reads) continue;
      play(lazy, postponed.takeFor(from));
      expect(lazy[from]).toBe(eager[from]);
    }
  });
  await fc.assert(property, { seed: 15 });
});
