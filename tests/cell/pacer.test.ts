import { expect, test } from 'vitest';
import { Pacer } from '../../src/run/pacer';

/** The steps of ten ticks of 10 ms, where each step keeps the GPU busy for `busyTicks` more. */
function steps(busyTicks, editing, software = false) {
  const pacer = new Pacer();
  let busy = 0;
  return Array.from({ length: 10 }, () => {
    const step = pacer.step(10, { gpuBusy: busy-- > 0, sandboxBusy: false, editing, software });
    if (step) busy = busyTicks;
    return step?.presents ?? '.';
  }).join('');
}

test('a GPU that keeps up gets a step at every tick, while editing too', () => {
  expect([steps(0, false), steps(0, true)]).toEqual(['2222222222', '2222222222']);
});

test('a slow GPU draws only the frames that are seen', () => {
  expect(steps(2, false)).toBe('2..1..1..1');
});

test('a slow GPU rests between frames while the reader edits', () => {
  expect(steps(2, true)).toBe('2....1....');
});

test('a software adapter rests while the reader edits, though it keeps up', () => {
  expect([steps(0, false, true), steps(0, true, true)]).toEqual(['2222222222', '..1..1..1.']);
});
