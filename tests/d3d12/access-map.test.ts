import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AccessMap } from '../../src/d3d12/resources/access-map';

test('the first race is found exactly where a comparison of every pair finds it', async () => {
  const access = fc.record({
    actor: fc.nat(2),
    from: fc.nat(12),
    size: fc.integer({ min: 1, max: 6 }),
    write: fc.boolean(),
    hears: fc.subarray([0, 1, 2]),
  });
  await fc.assert(
    fc.property(fc.array(access, { maxLength: 14 }), (accesses) => {
      const map = new AccessMap();
      const clocks = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ];
      const earlier = [];
      for (const [index, { actor, from, size, write, hears }] of accesses.entries()) {
        for (const other of hears) {
          clocks[actor] = clocks[actor].map((tick, id) => Math.max(tick, clocks[other][id]));
          clocks[other][other]++;
        }
        const clock = clocks[actor];
        const to = from + size;
        const moment = { actor, tick: clock[actor], line: 1, time: 0, frame: 0, serial: index + 1 };
        const races = earlier.some(
          (other) =>
            (write || other.write) && other.from < to && from < other.to && clock[other.actor] < other.tick,
        );
        expect(map.note(from, to, write, moment, clock) !== undefined).toBe(races);
        if (races) return;
        earlier.push({ ...moment, from, to, write });
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
