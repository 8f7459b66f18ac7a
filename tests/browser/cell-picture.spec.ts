import { assertLooksLike, changedShare } from '../support/pictures';
import {
  asImage,
  drawAsStored,
  framesOnCanvas,
  message,
  misuseSwitch,
  openCell,
  typeOver,
  textOf,
  WAIT,
} from './cell-support';
import { expect, test } from './support';

const STORED = 'content/home/pictures/first-break';

test('the correct program draws what a serial run draws; its misuse does not, switched or typed', async ({
  page,
}) => {
  const cell = await openCell(page, './');
  await drawAsStored(cell);
  const frames = (kind?: string) => framesOnCanvas(cell, 7, 12, kind);
  const serial = await frames('serial');
  const damage = (pictures) => pictures.map((picture, index) => changedShare(picture, serial[index]));
  expect(serial).toHaveLength(6);
  await assertLooksLike(asImage(serial.at(-1)), `${STORED}.webp`);
  expect(await frames()).toEqual(serial);
  await expect(cell.getByText('No messages')).toBeVisible();

  await misuseSwitch(cell).click();
  const switched = await frames();
  expect(Math.min(...damage(switched))).toBeGreaterThan(0.03);
  await assertLooksLike(asImage(switched.at(-1)), `${STORED}.no-wait.webp`);
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();

  await misuseSwitch(cell).click();
  await typeOver(cell, WAIT, '');
  await expect(misuseSwitch(cell)).toBeChecked();
  expect(await frames()).toEqual(switched);

  await cell.getByRole('switch', { name: 'Debug layer' }).click();
  expect(await frames(), 'the picture breaks without the layer too').toEqual(switched);
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeHidden();

  await cell.getByRole('switch', { name: 'Debug layer' }).click();
  await cell.getByRole('slider', { name: 'GPU speed' }).press('End');
  expect(await frames(), 'a fast GPU hides the damage').toEqual(serial);
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
});

test('a shader edit reaches the picture; an error leaves the last good one, and a lost device the edits', async ({
  page,
}) => {
  const cell = await openCell(page);
  const canvas = cell.locator('canvas[role]').first();
  const colourShown = () =>
    cell.evaluate(async ({ live }) => {
      const { pixels, width, height } = (await live.screen?.readPicture()) ?? {};
      const middle = 4 * (width * (height >> 1) + (width >> 1));
      return pixels && [...pixels.subarray(middle, middle + 3)];
    });
  await expect(canvas).toBeVisible();
  await cell.getByRole('button', { name: 'Pause' }).click();
  await cell.getByRole('tab', { name: 'scene.hlsl' }).click();
  await cell.getByRole('button', { name: 'Play' }).click();
  await typeOver(cell, 'lerp(wall, top, inside)', '0, 1, 0');
  await expect.poll(colourShown).toEqual([0, 255, 0]);

  await typeOver(cell, '0, 1, 0, 1', '0, green, 0, 1');
  await expect(message(cell, 'SHADER_ERROR')).toContainText('green');
  await expect(cell.locator('.cm-error-line:visible')).toContainText('green');
  expect(await colourShown()).toEqual([0, 255, 0]);

  await typeOver(cell, '0, green, 0', '0, 0, 1');
  await expect.poll(colourShown).toEqual([0, 0, 255]);
  const frame = async () => Number(await canvas.getAttribute('data-frame'));
  await expect.poll(frame, 'it plays on').toBeGreaterThan((await frame()) + 3);
  await cell.evaluate(({ live }) => live.screen.device.destroy());
  await cell.getByRole('button', { name: 'Start again' }).click();
  await expect.poll(colourShown).toEqual([0, 0, 255]);
  expect(await textOf(cell)).toContain('float4(0, 0, 1, 1)');
});
