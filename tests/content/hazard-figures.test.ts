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
