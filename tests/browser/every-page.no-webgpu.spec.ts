import { gzipSync } from 'node:zlib';
import { deadLinks, samplePages } from './built-site';
import { expect, expectAccessible, test } from './support';

const SCRIPT_BUDGET = 25_000;

test('no link is dead', () => {
  expect(deadLinks('dist')).toEqual([]);
});

// Nothing ever nears the screen here, so each page is seen as it arrives. Cells' own specs take it from there.
for (const path of samplePages()) {
  test(`/${path} is light, accessible in both themes and fits a phone`, async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {}));
    await page.goto(path || './');
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect.soft(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);

    await page.setViewportSize({ width: 320, height: 700 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);

    await page.setViewportSize({ width: 1360, height: 900 });
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    await expectAccessible(page);
  });
}
