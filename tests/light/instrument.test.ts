import { h } from 'preact';
import { expect, test } from 'vitest';
import { InstrumentState } from '../../components/instrument/state';
import { evaluateReference } from '../../src/light/reference';

function instrument() {
  const drawn: number[] = [];
  const state = new InstrumentState({
    controls: [{ name: 'x', label: 'X', min: 0, max: 9, value: 1 }],
    async draw({ x }, { evaluate }) {
      drawn.push(x);
      await evaluate([]);
      return h('p', {}, x);
    },
  });
  return { state, drawn };
}

test('moves of a control that come together are drawn once, within its range', async () => {
  const { state, drawn } = instrument();
  await Promise.all([2, 3, 40].map((value) => state.set('x', value)));
  expect(drawn).toEqual([9]);
});

test('a fault keeps the last drawing, and goes with its cause', async () => {
  const { state } = instrument();
  await state.follow(evaluateReference);
  const { drawing } = state.shown.value;
  await state.follow(() => Promise.reject(new Error('line 1')));
  expect(state.shown.value).toEqual({ drawing, fromCell: true, fault: 'line 1' });
  await state.follow(undefined);
  expect(state.shown.value).toEqual({ drawing: expect.anything(), fromCell: false });
});
