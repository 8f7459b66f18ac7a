import type { Locator, Page } from '@playwright/test';
import type { CellElement } from '../../components/cell/element';
import { glbFile, hdrFile, SQUARE, squareGltf } from '../light/sample-files';
import { plainPng, readImage } from '../support/pictures';
import { expect, expectAccessible, test } from './support';

test.use({ reducedMotion: 'reduce' });

async function figure(page: Page, view: string): Promise<Locator> {
  const found = page.locator(`[data-view=${view}]`);
  await found.scrollIntoViewIfNeeded();
  await expect(found).toHaveAttribute('data-state', 'ready');
  return found;
}

test('the figures follow the reader’s HLSL', async ({ page }) => {
  await page.goto('chapters/cook-torrance/#is-it-physical');
  const checks = await figure(page, 'checks');
  await expect(checks.getByRole('status')).toContainText('on your GPU');
  await expect(checks.locator('.badge')).toHaveText(['Holds', 'Holds', 'Holds']);
  await page.getByRole('switch', { name: /D without its/ }).click();
  await expect(checks.locator('.badge')).toHaveText(['Broken', 'Holds', 'Broken']);
  await expect(checks).toContainText('314.2%');
  await expectAccessible(page, '[data-view=checks]');

  const curves = await figure(page, 'curves');
  const lobe = await figure(page, 'lobe');
  await expect(lobe.getByRole('status')).toContainText('on your GPU');
  const shapes = [curves.locator('[data-hue=d] path'), lobe.locator('path[data-hue=specular]')];
  const before = await Promise.all(shapes.map((shape) => shape.getAttribute('d')));
  await page.locator('[data-cell=brdf-terms] .cm-line:visible', { hasText: 'return r * r;' }).click();
  await page.keyboard.press('End');
  for (let key = 0; key < 2; key++) await page.keyboard.press('Backspace');
  await expect(curves.getByRole('status')).toContainText(/brdf\.hlsl, line \d+/);
  await page.keyboard.insertText('1;');
  for (const [index, shape] of shapes.entries()) await expect(shape).not.toHaveAttribute('d', before[index]!);

  await lobe.locator('.handle').hover();
  const plot = (await lobe.locator('svg').boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(plot.x + plot.width / 2, plot.y + 20);
  await page.mouse.up();
  await expect(lobe.getByRole('slider', { name: 'Light' })).toHaveValue('0');
});

test('a reader’s model, maps and sky are drawn, and a bad file leaves the scene alone', async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 900 });
  await page.goto('embed/pbr-playground/');
  const cell = page.locator('[data-cell=pbr-playground]');
  const choose = (asset: string, files: Record<string, Buffer>) =>
    cell
      .getByLabel({ model: 'Your glTF model', ball: 'Your texture maps', sky: 'Your .hdr sky' }[asset])
      .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' })));
  /** The share of the picture in which these channels are far brighter than the others. */
  const shareOf = async (...channels: number[]) => {
    const {
      pixels: data,
      width,
      height,
    } = await readImage(await cell.locator('canvas').first().screenshot());
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const others = [0, 1, 2].filter((channel) => !channels.includes(channel));
      if (
        Math.min(...channels.map((c) => data[at + c])) >
        30 + 2 * Math.max(...others.map((c) => data[at + c]))
      )
        count++;
    }
    return count / (width * height);
  };
  await expect(cell).toHaveAttribute('data-state', 'ready');
  expect(await shareOf(0, 2)).toBe(0);

  const textured = squareGltf({
    buffers: [{ byteLength: SQUARE.length, uri: 'square.bin' }],
    images: [{ uri: 'textures/magenta.png' }],
    textures: [{ source: 0 }],
    extensionsUsed: ['KHR_materials_sheen'],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
  });
  await choose('model', {
    'square.gltf': Buffer.from(JSON.stringify(textured)),
    'square.bin': SQUARE,
    'magenta.png': plainPng(3, 5, [255, 0, 255]),
  });
  await expect.poll(() => shareOf(0, 2)).toBeGreaterThan(0.02);
  await expect(cell).toContainText('the renderer ignores its KHR_materials_sheen');

  await choose('model', { 'cut.glb': glbFile(squareGltf()).subarray(0, 90) });
  await expect(cell).toContainText('cut.glb is damaged');
  await choose('ball', { 'oak_albedo.png': Buffer.from('not a picture') });
  await expect(cell).toContainText('oak_albedo.png is not a picture');
  expect(await shareOf(0, 2)).toBeGreaterThan(0.02);

  await choose('ball', {
    'moss_albedo.png': plainPng(3, 5, [0, 255, 0]),
    'moss_roughness.png': plainPng(3, 5, [255, 255, 255]),
  });
  await expect.poll(() => shareOf(1)).toBeGreaterThan(0.02);

  await choose('sky', { 'blue.hdr': hdrFile(16, 8, () => [0, 0, 200, 128]) });
  await expect.poll(() => shareOf(2)).toBeGreaterThan(0.6);
});

test('a software adapter draws at half size or less while a slider moves, and in full at rest', async ({
  page,
}) => {
  await page.goto('embed/plain-sphere/');
  const cell = page.locator('[data-cell=plain-sphere]');
  await expect(cell).toHaveAttribute('data-state', 'ready');
  const drawnShare = () =>
    cell.evaluate(async ({ live }: CellElement) => {
      const picture = await live?.screen?.readPicture();
      return picture && picture.width / live!.screen!.canvas.width;
    });
  await expect.poll(drawnShare).toBe(1);

  const moving = await cell.getByRole('slider', { name: 'Height' }).evaluate((slider: HTMLInputElement) =>
    setInterval(() => {
      slider.valueAsNumber = slider.valueAsNumber < 0.6 ? 0.7 : 0.5;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }, 30),
  );
  await expect.poll(drawnShare).toBeLessThanOrEqual(0.5);
  await page.evaluate((timer) => clearInterval(timer), moving);
  await expect.poll(drawnShare).toBe(1);
});
