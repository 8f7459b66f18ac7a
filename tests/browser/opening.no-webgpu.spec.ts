// A cell in a chapter opens on one thing, and the prose points into it.
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parse } from 'yaml';
import { cellFileSchema } from '../../src/cell/schema';
import { misuseSwitch } from './cell-support';
import { expect, expectAccessible, test } from './support';

const cells = globSync('content/chapters/*/*.cell.yaml')
  .sort()
  .map((path) => ({ path, ...cellFileSchema.parse(parse(readFileSync(path, 'utf8'))) }));

async function openFirst(page, suits) {
  const { path } = cells.find(suits);
  await page.goto(`chapters/${basename(dirname(path))}/`);
  const cell = page.locator(`[data-cell="${basename(path, '.cell.yaml')}"]`);
  await cell.scrollIntoViewIfNeeded();
  await expect(cell).toHaveAttribute('data-status');
  return cell;
}

const unfolder = (cell, name) => cell.getByRole('group', { name: 'Show' }).getByRole('button', { name });

test('folded code shows a misuse’s edit under its switch, and comes by keyboard', async ({ page }) => {
  const cell = await openFirst(
    page,
    ({ show, misuses }) => show.code === false && misuses[0] && !misuses[0].on,
  );
  await expect(cell.getByRole('tab').first()).toBeHidden();
  await misuseSwitch(cell).click();
  await expect(cell.locator('.cell-lines:visible').first()).toContainText(/\w/);
  await unfolder(cell, 'Code').press('Enter');
  await expect(cell.getByRole('tab').first()).toBeVisible();
  await expect(unfolder(cell, 'Code')).toBeFocused();
  await expectAccessible(page, `[data-cell="${await cell.getAttribute('data-cell')}"]`);
  await unfolder(cell, 'Code').press('Enter');
  await expect(cell.getByRole('tab').first()).toBeHidden();
});

test('on a phone, a race is one tap away, and brings the folded timeline', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const cell = await openFirst(
    page,
    ({ show, views, explore }) =>
      !explore && views.includes('timeline') && show.views?.includes('timeline') === false,
  );
  await expect(cell.locator('.cell-searches').getByRole('button', { name: 'Find a race' })).toBeVisible();
  await expect(cell.locator('[data-view=timeline]:visible')).toHaveCount(0);
  await cell.locator('.cell-searches').getByRole('button', { name: 'Be the scheduler' }).click();
  await expect(cell.locator('[data-view=timeline]:visible')).toHaveCount(1);
});

test('a term lights up its part of a figure and its calls in the code, until the pointer leaves', async ({
  page,
}) => {
  await page.goto('chapters/fences/');
  const lit = () =>
    page.evaluate(() => ({
      code: [...new Set([...(CSS.highlights.get('term') ?? [])].map(String))],
      glows: getComputedStyle(document.querySelector('fl-instrument [data-part~=signal]')!).filter !== 'none',
    }));
  await page.locator('[data-lights=signal]').first().hover();
  await expect
    .poll(lit)
    .toEqual({ code: expect.arrayContaining([expect.stringContaining('Signal')]), glows: true });
  await page.locator('h1').hover();
  await expect.poll(lit).toEqual({ code: [], glows: false });
});
