// Runs a program in Node and in the sandbox, in each form that the transform has, and compares what it outputs.
import { transform as stripTypes } from 'sucrase';
import { expect } from 'vitest';
import { encodeReplay } from '../../src/schedule/replay';
import { outputsOf } from './support';

// `pause(x)` makes a real scheduled call in the sandbox, so every construct around it must survive a yield.
const PAUSE = 'const cell = new Atomic(0); function pause(x) { cell.fetch_add(1); return x; }\n';
export const WITH_THREAD = 'new Thread(() => {}); ';

function natively(source) {
  const values = [];
  const { code } = stripTypes(source, { transforms: ['typescript'], disableESTransforms: true });
  const output = (_, value) => values.push(JSON.parse(JSON.stringify(value ?? null)));
  new Function('output', 'pause', `'use strict'; ${code}`)(output, (x) => x);
  return values;
}

export async function expectSameAsNative(source) {
  const expected = natively(source);
  const racyLines = source.split('\n').map((_, index) => index + 2);
  const everyAccessPauses = {
    kind: 'replay',
    replay: encodeReplay({ version: 2, frames: 1, racyLines, schedule: [] }),
  };
  expect(await outputsOf(PAUSE + source)).toEqual(expected);
  expect(await outputsOf(WITH_THREAD + PAUSE + source)).toEqual(expected);
  expect(await outputsOf(WITH_THREAD + PAUSE + source, { strategy: everyAccessPauses })).toEqual(expected);
  expect(await outputsOf(PAUSE + source, { strategy: { kind: 'hand', replay: '' } })).toEqual(
    expect.toSatisfy((values) => values.length <= expected.length),
  );
}
