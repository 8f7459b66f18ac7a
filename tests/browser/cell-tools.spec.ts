// What a reader and a lecturer do with a cell besides editing it.
import { readFileSync } from 'node:fs';
import { chooseFromMenu, misuseSwitch, openCell, readyCell } from './cell-support';
import { expect, test } from './support';

test.use({ viewport: { width: 400, height: 900 }, reducedMotion: 'reduce' });

test('a paused misuse is compared, exported, embedded and made an exercise', async ({ page }) => {
  const cell = await openCell(page, 'embed/early-reset/');
  await misuseSwitch(cell).click();
  await expect(cell.locator('canvas[role]').first()).toHaveAttribute('data-frame', '12');
  await cell.getByRole('button', { name: 'Compare with the right picture' }).click();
  await cell.getByRole('slider', { name: /^Wipe/ }).fill('80');
  await expect(cell.locator('.cell-wipe')).toHaveCSS('--wipe', '80%');

  // Both sides follow the playhead: the correct side goes back with it, and returns.
  const correctSide = () => cell.locator('.cell-wipe canvas').evaluate((canvas) => canvas.toDataURL());
  const time = cell.getByRole('slider', { name: 'Time' });
  await expect(cell.locator('.cell-wipe canvas')).toHaveAttribute('data-frame', '12');
  const latest = await correctSide();
  await time.fill('300');
  await expect.poll(correctSide).not.toBe(latest);
  await time.fill('1000');
  await expect.poll(correctSide).toBe(latest);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chooseFromMenu(cell, 'Save the timeline as SVG'),
  ]);
  const svg = readFileSync(await download.path(), 'utf8');
  expect(svg).toMatch(/viewBox="-12 -12 .*>queue</s);
  expect(svg).not.toContain('var(');

  await chooseFromMenu(cell, 'Embed in a page');
  const html = await cell.getByRole('textbox', { name: 'HTML' }).inputValue();
  await misuseSwitch(cell).click();
  await page.goto('glossary/');
  await page.setContent(html);
  const embedded = page.frameLocator('iframe').locator('[data-cell]');
  await expect(embedded).toHaveAttribute('data-status');
  await expect(misuseSwitch(embedded)).toBeChecked();
  await expect(embedded.locator('.cell-notice')).toHaveCount(0);

  await chooseFromMenu(embedded, 'Make an exercise of this');
  await expect(
    page.frameLocator('iframe').getByLabel('Make the starter from').locator(':checked'),
  ).toHaveText(/reset while/);
});

test('a dropped image becomes the texture and outlasts a reload, and another file is refused', async ({
  page,
}) => {
  const cell = await openCell(page, 'embed/flat-copy/');
  const drop = (name: string) =>
    cell.locator('.cell-stage').evaluate(async (stage, name) => {
      const context = new OffscreenCanvas(33, 21).getContext('2d');
      context.fillStyle = '#0f0';
      context.fillRect(0, 0, 33, 21);
      const dataTransfer = new DataTransfer();
      const contents = name.endsWith('.png') ? await context.canvas.convertToBlob() : 'text';
      dataTransfer.items.add(new File([contents], name));
      stage.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, name);
  const middle = () =>
    cell.evaluate(({ live: { screen } }) => {
      const context = new OffscreenCanvas(9, 9).getContext('2d');
      screen.show();
      context.drawImage(screen.canvas, 0, 0, 9, 9);
      return [...context.getImageData(4, 4, 1, 1).data];
    });
  await drop('green.png');
  await expect.poll(middle).toEqual([0, 255, 0, 255]);
  const onPaper = await cell.evaluate((host) => {
    dispatchEvent(new Event('beforeprint'));
    const copy = host.querySelector('canvas + canvas');
    return [...copy.getContext('2d').getImageData(copy.width / 2, copy.height / 2, 1, 1).data];
  });
  expect(onPaper, 'the picture is copied for the printer').toEqual([0, 255, 0, 255]);
  await drop('notes.txt');
  await expect(cell.getByText('notes.txt is not an image')).toBeVisible();
  await drop('again.png');
  await expect(cell.getByText('notes.txt is not an image')).toBeHidden();

  await page.reload();
  await readyCell(page);
  await expect.poll(middle).toEqual([0, 255, 0, 255]);
  await cell.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect.poll(middle).not.toEqual([0, 255, 0, 255]);
});
