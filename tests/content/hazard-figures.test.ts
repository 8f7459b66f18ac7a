// The prose beside these figures states what the model tells them.
import { expect, test } from 'vitest';
import { measure } from '../../components/figures/measure';

test('the transition may go before the wall or after it', async () => {
  expect(await measure('transition-place')).toEqual([[0], [], [], [2], [2], [2], [2, 5]]);
});

test('only a draw’s table that all stages see needs both bits', async () => {
  expect(await measure('table-visibility')).toEqual([
    [false, true],
    [true, false],
    [true, true],
    [true, false],
  ]);
});

test('a written texture does not decay, and nothing decays within a call', async () => {
  const refused = ((await measure('promotion-decay')) as { refused: boolean }[][][])
    .flat()
    .map((tracks) => tracks.map((track) => track.refused));
  expect(refused).toEqual([
    [false, true],
    [true, true],
    [false, false],
    [true, true],
  ]);
});

test('the second thread halves the frame time, and after the third only memory grows', async () => {
  const { runs } = (await measure('threads-share')) as { runs: Record<string, number>[] };
  expect(runs.map(({ frameTime }) => Math.round(frameTime))).toEqual([24, 12, 9, 9]);
  expect(runs.map(({ allocators }) => allocators)).toEqual([2, 4, 6, 16]);
  const commands = runs.map((run) => run.commands);
  expect(commands).toEqual(commands.toSorted((a, b) => a - b));
});

test('each result of the late helper is one stretch of delays', async () => {
  const { endings } = (await measure('helper-arrives')) as { endings: string[] };
  expect(endings.filter((ending, step) => ending !== endings[step - 1])).toEqual([
    'race',
    'refused',
    'removed',
    'overwritten',
    'lucky',
  ]);
});
