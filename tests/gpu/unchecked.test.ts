import { expect, test } from 'vitest';
import { loadCell } from '../../src/cell/load';
import { variantOf } from '../../src/cell/variant';
import { gpuChecksFor } from '../../src/hlsl/gpu-checks';
import { openSession } from '../../src/sandbox';

const HELPERS = `groupshared uint word; RWStructuredBuffer<uint> data : register(u0);
  void spin() { while (data[0]) data[1]++; }`;

test.each([
  ['data[0] = 1;', []],
  ['for (int i = 0; i < 4; i++) data[i] = 1;', []],
  ['spin();', ['SHADER_LOOP_LIMIT']],
  ['word = 1; spin(); spin();', ['GROUP_RACE', 'SHADER_LOOP_LIMIT']],
  ['does not compile', []],
])('"%s" needs a GPU for %j', (body, checks) => {
  const files = { 'a.hlsl': `${HELPERS} [numthreads(1, 1, 1)] void cs() { ${body} }` };
  expect(gpuChecksFor([{ file: 'a.hlsl', files, entry: 'cs', stage: 'cs' }])).toEqual(checks);
});

test.each([false, true])('a batch says what went unchecked, with draws: %s', async (draws) => {
  const program = await variantOf(loadCell('group-race-failing'), undefined, 32);
  const session = await openSession(program, { strategy: { kind: 'timed' }, draws });
  expect(session.advance({ presents: 1 }).unchecked).toEqual(draws ? [] : ['GROUP_RACE']);
  session.close();
});
