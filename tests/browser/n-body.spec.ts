import { message, typeOver } from './cell-support';
import { expect, test } from './support';

const SLOW = { timeout: 60_000 };

async function open(page, id) {
  await page.goto('chapters/n-body-kernel/');
  const cell = page.locator(`[data-cell="${id}"]`);
  await cell.scrollIntoViewIfNeeded();
  await expect(cell).toHaveAttribute('data-state', 'ready');
  return cell;
}

test('the race times every kernel, runs the fastest, and puts out a wrong one', async ({ page }) => {
  test.slow();
  const cell = await open(page, 'kernel-race');
  const race = cell.locator('fl-kernel-race');
  await expect(race.getByRole('status')).toContainText('All the forces are right.', SLOW);
  await expect(race.locator('.rate')).toHaveText(Array(5).fill(/^[\d.,]+$/));
  const winner = await race.locator('[data-fastest]').getAttribute('data-rung');
  await expect(cell.getByRole('button', { name: winner, exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );

  await cell.getByRole('button', { name: winner === 'naive' ? 'tiled' : 'naive', exact: true }).click();
  await expect(race.getByRole('status')).not.toContainText('now runs it');
  await typeOver(cell, 'other = 0', 'other = 1');
  await expect(race.getByRole('status')).toContainText('have changed since the race');
  await expect(race.locator('.rate')).toHaveText([...Array(4).fill(/^[\d.,]+$/), '–']);
  await race.getByRole('button', { name: 'Race again' }).click();
  await expect(race.getByRole('status')).toContainText('mine.hlsl was not timed. With 129 bodies', SLOW);
  await expect(race.locator('[data-rung="mine"] .rate')).toHaveText('Wrong');
  await expect(race.getByRole('status')).toContainText('now runs it');

  await cell.getByRole('slider', { name: 'Bodies' }).press('Home');
  await expect(race.locator('.rate')).toHaveText(Array(5).fill('–'));
});

test('a missing group barrier is reported at its two lines', async ({ page }) => {
  const cell = await open(page, 'tiled-kernel');
  await cell.getByRole('switch', { name: 'Misuse: no barrier after summing' }).click();
  await expect(message(cell, 'GROUP_RACE')).toContainText(
    /reads tile on line \d+ .* next pass, writes .* on line \d+/,
    SLOW,
  );
});

test('the figure of tiles counts the phantoms', async ({ page }) => {
  await page.goto('chapters/n-body-kernel/');
  const figure = page.locator('[data-view="tile-pass"]').last();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute('data-state', 'ready');
  await figure.getByRole('slider', { name: 'Bodies' }).fill('15');
  await expect(figure.locator('.board')).toHaveAccessibleName(/including 1 phantom\./);
  await expect(figure.locator('.solid[data-part~="phantoms"]')).toHaveCount(1);
});
