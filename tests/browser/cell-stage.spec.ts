import { message, misuseSwitch, openCell, typeOver } from './cell-support';
import { expect, test } from './support';

test('in slow motion the stage is empty until the first frame is presented', async ({ page }) => {
  const cell = await openCell(page, 'embed/one-frame/');
  const empty = cell.getByText('Nothing has been presented yet');
  await expect(empty).toBeVisible();
  await expect(cell.locator('.cell-stage img')).toBeHidden();
  await cell.evaluate(({ live }) => live.driver.runner.advance({ ms: 500, presents: 1 }));
  await expect(cell.locator('.cell-stage canvas[role]')).toBeVisible();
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

test('a program that has ended is not said to be slowed down', async ({ page }) => {
  const cell = await openCell(page);
  const caption = cell.getByText('Five pictures a second');
  await misuseSwitch(cell).click();
  await expect(caption).toBeVisible();
  await typeOver(cell, 'running()', 'frame < 9');
  await expect(cell).toHaveAttribute('data-status', 'ended');
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
  await expect(caption).toBeHidden();
});

test('an error says where the picture on show is from', async ({ page }) => {
  const cell = await openCell(page);
  await expect(cell.locator('canvas[data-frame]')).toBeVisible();
  await typeOver(cell, 'list.Close();', 'list.Close(;');
  await expect(cell.getByText('This picture is from an earlier run')).toBeVisible();
  await page.reload();
  await expect(cell.getByText('This is a stored picture')).toBeVisible();
  await typeOver(cell, 'list.Close(;', 'list.Close();');
  await typeOver(cell, 'present(queue);', 'present(queue); if (frame > 4) list.Shut();');
  await expect(cell.getByText('This is the last picture')).toBeVisible();
});

test('a removed device is not announced once the program presents from a new one', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const cell = await openCell(page, 'embed/recovery/');
  await cell.evaluate(async ({ live }) => {
    const text = live.texts[live.cell.program].replace('frame === 120', 'frame === 3');
    live.store.change({ texts: { [live.cell.program]: text } });
  });
  await expect(cell.getByText('Device lost (1)')).toBeVisible();
  await expect(cell.locator('.cell-stage')).not.toContainText('Device removed');
});

test('a cell that was watched but not touched prints its stored picture', async ({ page }) => {
  const cell = await openCell(page, 'chapters/command-allocators/');
  const stored = cell.locator('.cell-stage img');
  await expect(stored).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(stored).toBeVisible();
  await expect(cell.locator('.cell-paper')).toBeVisible();
});
