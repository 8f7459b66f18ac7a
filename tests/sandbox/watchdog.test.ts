import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { heart } from '../../src/sandbox/pulse';
import { Watchdog } from '../../src/sandbox/watchdog';

const stuck = vi.fn();
const pass = (ms) => vi.advanceTimersByTime(ms);

beforeEach(() => {
  vi.useFakeTimers();
  stuck.mockClear();
  const watchdog = new Watchdog(stuck);
  heart.send = (pulse) => watchdog.hear(pulse);
  heart.afresh();
  heart.wake();
});
afterEach(() => vi.useRealTimers());

test('a long search and a slow shader compiler are left alone', () => {
  heart.beginStretch();
  heart.enterModel();
  pass(9000);
  heart.leaveModel();
  for (let stretch = 0; stretch < 2000; stretch++) {
    heart.beginStretch();
    pass(30);
    heart.enterModel();
  }
  expect(stuck).not.toHaveBeenCalled();
});

test.each([0, 399, 400, 1000])(
  'after %i stretches, one that only calls the model ends within 2 s',
  (count) => {
    for (let stretch = 0; stretch < count; stretch++) {
      heart.beginStretch();
      heart.enterModel();
    }
    heart.beginStretch();
    for (let call = 0; call < 40; call++) {
      pass(50);
      heart.enterModel();
      heart.leaveModel();
    }
    expect(stuck).toHaveBeenCalled();
  },
);
