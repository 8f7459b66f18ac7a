import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Exploration } from '../../src/schedule/explore';
import { reduced } from '../../src/schedule/reduction';
import { decodeReplay, encodeReplay } from '../../src/schedule/replay';
import { shorten } from '../../src/schedule/shorten';
import { depthFirst, sampled } from '../../src/schedule/strategies';
import { outcomes, toy } from './toy';

const simple = fc.constantFrom('rx', 'wx', 'ry', 'wy', 'rf', 'sf0', 'sf1', 'sf2', 'af1', 'af2');
const piece = fc.oneof(
  { weight: 4, arbitrary: simple },
  { weight: 1, arbitrary: simple.map((step) => `lm ${step} um`) },
  { weight: 1, arbitrary: fc.constantFrom('lm', 'ln', 'lm ln', 'ln lm um') },
);
const program = fc
  .array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 })
  .map((threads) => threads.map((steps) => steps.join(' ')).join(' | '))
  .filter((text) => text.match(/\w+/g).length <= 10);

describe('plain search', () => {
  it('tries every interleaving once', async () => {
    expect((await outcomes(depthFirst(toy('wx wx wx | wy wy wy')))).schedules).toBe(20);
  });

  it('runs whole threads at bound 0, and finds a one-preemption bug at bound 1', async () => {
    const torn = async (bound) =>
      (await outcomes(depthFirst(toy('rx rx | wx'), bound))).found.some((o) => o.includes('02|'));
    expect([await torn(0), await torn(1)]).toEqual([false, true]);
  });
});

describe('reduced search', () => {
  it('finds exactly the outcomes of the plain search', () => {
    const agrees = fc.property(program, async (text) => {
      expect((await outcomes(reduced(toy(text)))).found).toEqual(
        (await outcomes(depthFirst(toy(text)))).found,
      );
    });
    return fc.assert(agrees, { seed: 4, numRuns: Number(process.env.RUNS ?? 300) });
  });

  it.each([
    ['independent threads', 'wx wx wx | wy wy wy', 1],
    ['a wait and its signal', 'wx sf1 | wy af1 rx', 1],
    ['three critical sections', 'lm wx um | lm wx um | lm wx um', 6],
  ])('needs few schedules for %s', async (_, text, schedules) => {
    expect((await outcomes(reduced(toy(text)))).schedules).toBe(schedules);
  });
});

describe('explore', () => {
  const explore = (text) => new Exploration(() => toy(text), { frames: 1, budget: 50_000 }).run();
  const failures = async (text) => [...(await explore(text)).failures.keys()];

  it('finds locks taken in opposite orders', async () => {
    expect(await failures('lm ln un um | ln lm um un')).toEqual(['deadlock']);
  });

  it('passes a spin-wait that ends, and says that it set the spinner aside', async () => {
    const result = await explore('px ry | wy wx');
    expect(result).toMatchObject({ complete: true, restricted: true, failures: new Map() });
  });

  it('reports a spin-wait that never ends', async () => {
    expect(await failures('px | wy')).toEqual(['endless poll']);
  });

  it('samples its way to a bug that needs one thread held back for long', async () => {
    const start = toy(`${'wy '.repeat(20)} wx sx0 | ${'wz '.repeat(20)} rx`, (seen) => seen === '|1');
    const runs = sampled(start, 43);
    const tried = await Promise.all(Array.from({ length: 400 }, () => runs.next()));
    expect(tried.flatMap(({ value }) => value.world.failures)).toContain('assertion');
  });
});

it('shortens a failure to the steps that it needs', async () => {
  const start = toy('wx wy wy | wz wz wz | rz rx', (seen) => seen.endsWith('1'));
  expect(await shorten(start, [1, 0, 1, 0, 2, 1, 0, 2], 'assertion')).toEqual([0, 2, 2]);
});

describe('replay strings', () => {
  it('round-trip', () => {
    const replay = fc.record({
      version: fc.constantFrom(1, 2),
      frames: fc.nat(50),
      racyLines: fc.array(fc.nat(999)),
      schedule: fc.array(fc.oneof(fc.nat(1), fc.nat(51)), { maxLength: 200, size: 'max' }),
    });
    const same = fc.property(
      replay,
      (value) => void expect(decodeReplay(encodeReplay(value))).toEqual(value),
    );
    return fc.assert(same, { seed: 1 });
  });

  it('of version 1 keep their meaning', () => {
    expect(decodeReplay('1-5-12.14-a3bA')).toEqual({
      version: 1,
      frames: 5,
      racyLines: [12, 14],
      schedule: [0, 0, 0, 1, 26],
    });
  });

  it.each(['', '3-5--a', '1-5--3', '1-5--a99999', '1-5--a b'])('refuse %j', (text) => {
    expect(decodeReplay(text)).toBeUndefined();
  });
});
