import { openCell } from './cell-support';
import { expect, test } from './support';

test('in slow motion the stage is empty until the first frame is presented', async ({ page }) => {
  const cell = await openCell(page, 'embed/one-frame/');
  const empty = cell.getByText('Nothing has been presented yet');
  await expect(empty).toBeVisible();
  await expect(cell.locator('[data-part="stage"] img')).toBeHidden();
  await cell.evaluate(({ live }) => live.runner.advance({ ms: 500, presents: 1 }));
  await expect(cell.locator('[data-part="stage"] canvas')).toBeVisible();
  await expect(empty).toBeHidden();
});

test('a misuse that was harmless has its flashing limited once it does damage', async ({ page }) => {
  const cell = await openCell(page, 'embed/lucky-gpu/');
  const limited = cell.getByText('to limit flashing');
  await expect(cell.locator('[data-rule="COMMAND_ALLOCATOR_SYNC"]').first()).toBeVisible();
  await expect(limited).toBeHidden();
  await cell.getByRole('slider', { name: 'GPU speed' }).press('Home');
  await expect(limited).toBeVisible();
});

test('a removed device is announced until the program presents from a new one', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const cell = await openCell(page, 'embed/recovery/');
  const captions = await cell.evaluate(
    ({ live }) =>
      new Promise((resolve) => {
        const seen = [];
        live.on('batch', ({ events, statistics }) => {
          const removed = events.some(({ kind }) => kind === 'removed');
          const presented = events.some(({ kind }) => kind === 'presented');
          if (removed || (seen.length > 0 && presented)) seen.push(live.part('caption').textContent);
          if (seen.length === 2) resolve(seen);
          else live.runner.advance({ ms: 500, presents: statistics.presents < 100 ? 10 : 1 });
        });
        live.catchUp();
      }),
  );
  expect(captions).toEqual([expect.stringContaining('Device removed'), '']);
});
