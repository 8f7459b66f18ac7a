import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { deadLinks, pagesByTemplate } from './built-site';
import { expect, expectAccessible, test } from './support';

const SCRIPT_BUDGET = 25_000;
const PHONE = { width: 320, height: 700 };
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

test('no link is dead', () => {
  expect(deadLinks('dist')).toEqual([]);
});

// Nothing ever nears the screen here, so each page is seen as it arrives. Cells' own specs take it from there.
test.beforeEach(({ page }) => page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {})));
test.use({ viewport: PHONE, reducedMotion: 'reduce' });

async function expectFitAndAccessible(page: Page, selector: string, darkRules?: string[]) {
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(PHONE.width);
  await expectAccessible(page, selector);
  await page.emulateMedia({ colorScheme: 'dark' });
  if (!darkRules) await page.setViewportSize({ width: 1360, height: 900 });
  await expectAccessible(page, selector, darkRules);
  await page.emulateMedia({ colorScheme: 'light' });
}

for (const [template, [first, ...others]] of pagesByTemplate()) {
  test(`/${first} is light, accessible in both themes and fits a phone`, async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.goto(first || './');
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect.soft(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
    await expectFitAndAccessible(page, 'html');
  });

  if (others.length === 0) continue;
  // These share the first page's frame and scripts, so only their own text is checked.
  test(`the other pages of /${template} are accessible in both themes and fit a phone`, async ({ page }) => {
    test.setTimeout(test.info().timeout + others.length * 5000);
    for (const path of others) {
      await page.goto(path);
      await expectFitAndAccessible(page, 'main', COLOUR_RULES);
    }
  });
}
