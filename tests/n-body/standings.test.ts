import { expect, test } from 'vitest';
import { grouped, NAIVE, sliced, TILED } from '../../src/n-body/kernels';
import {
  standingsOf,
  verdictOf,
  winningInputs,
  type Conditions,
  type Race,
} from '../../src/n-body/standings';

const INCLUDE = '#include "body.hlsl"';
const files = {
  'body.hlsl': '',
  'naive.hlsl': INCLUDE,
  'tiled.hlsl': INCLUDE,
  'sliced.hlsl': '',
  'mine.hlsl': '',
};
const under: Conditions = { device: {} as GPUDevice, files, count: 1024, bodiesPerGroup: 128 };
const entrants = [NAIVE, TILED, sliced(1, 32), sliced(2, 32), grouped('mine', 128, 128)];
const race: Race = {
  under,
  entrants,
  results: entrants.map((kernel, at) => ({ kernel, ms: [9, 5, 3, 2, 7][at] })),
};
const edited = (file: string) => ({ files: { ...files, [file]: '// edited' } });

test('the winner’s best shape is chosen, and said to run only while it does', () => {
  const standings = standingsOf(race, { ...under, ...edited('draw.hlsl') });
  const inputs = winningInputs(standings)!;
  expect(inputs).toEqual({ kernel: 2, sliced: [2, 32, 256] });
  expect(verdictOf(standings, 1024, inputs)).toMatch(/^All the forces are right\..*sliced.*now runs it\.$/);
  for (const change of [{ kernel: 1 }, { sliced: [1, 32, 256] }])
    expect(verdictOf(standings, 1024, { ...inputs, ...change })).not.toContain('runs it');
});

test.each([
  [edited('mine.hlsl'), ['naive', 'tiled', 'sliced']],
  [edited('body.hlsl'), ['sliced', 'mine']],
  [{ bodiesPerGroup: 64 }, ['naive', 'tiled', 'sliced']],
  [{ count: 2048 }, []],
  [{ device: {} as GPUDevice }, []],
])('a change takes away the winner, and the timings that rest on it (%#)', (change, kept) => {
  const standings = standingsOf(race, { ...under, ...change });
  expect(standings.filter(({ result }) => result).map(({ name }) => name)).toEqual(kept);
  expect(winningInputs(standings)).toBeUndefined();
  expect(verdictOf(standings, 1024, {})).toMatch(/^The kernels.*Race again\.$/);
});

test('a kernel is called wrong until it is edited, whatever happens to the others', () => {
  const wrong = { ...race, results: race.results.with(4, { kernel: entrants[4], fault: 'It is off.' }) };
  const verdictAfter = (file: string) =>
    verdictOf(standingsOf(wrong, { ...under, ...edited(file) }), 1024, {});
  expect(verdictAfter('tiled.hlsl')).toContain('mine.hlsl was not timed. It is off.');
  expect(verdictAfter('mine.hlsl')).not.toContain('It is off.');
});

test('a kernel has no result until all its shapes are tried', () => {
  const statuses = standingsOf({ ...race, results: race.results.slice(0, 3) }, under).map(
    ({ status }) => status,
  );
  expect(statuses).toEqual(['measured', 'measured', 'waiting', 'unsupported', 'waiting']);
});
