import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ControlValues } from '../../src/shader-tools/control-values';
import { Shaders } from '../../src/shader-tools/shaders';
import { defineCell } from '../../src/cell/cell';
import { CellStore } from '../../src/cell/store';

const SHADER = `cbuffer Look : register(b0) { float gain; // @slider 0 1 0.25
};
float4 PSMain() : SV_Target { return gain; }`;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(readOnly?: string[]) {
  const store = new CellStore(defineCell({ id: 'a', title: 'A', tabs: { 'a.ts': '', 'a.hlsl': SHADER } }));
  const shaders = new Shaders(store);
  const values = new ControlValues(shaders, readOnly);
  const pause = () => (shaders.settle(), vi.runAllTimers());
  const type = (text: string) => (store.change({ texts: { 'a.hlsl': text } }, { typed: true }), pause());
  const [gain] = values.controls.value;
  return { store, shaders, values, gain, pause, type, shown: () => values.values.value.get('Look.gain') };
}

test('a control changes the text only when it is let go, and then follows the text', () => {
  const { store, values, gain, pause, type, shown } = open();
  values.move(gain, [0.5]);
  expect([shown(), store.texts['a.hlsl']]).toEqual([[0.5], SHADER]);
  values.release(gain, [0.75]);
  expect([shown(), store.texts['a.hlsl']]).toEqual([[0.75], SHADER.replace('0.25', '0.75')]);
  pause();
  expect(shown()).toEqual([0.75]);
  type(SHADER);
  expect(shown()).toEqual([0.25]);
});

test('a control of a file that cannot be edited keeps its value', () => {
  const { store, values, gain, pause, shown } = open(['a.hlsl']);
  values.release(gain, [1]);
  pause();
  expect([shown(), store.texts['a.hlsl']]).toEqual([[1], SHADER]);
});

test('a half-typed line keeps the controls, and its error goes with it', () => {
  const { store, shaders, type, shown } = open();
  type(SHADER.replace('float gain', 'floa gain'));
  expect([shown(), shaders.findings.value[0].rule]).toEqual([[0.25], 'SHADER_ERROR']);
  store.reset();
  shaders.settle();
  expect(shaders.findings.value).toEqual([]);
});
