import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { pagesByTemplate } from './built-site';
import { addSampledAudit, COLOUR_RULES } from './sampled-audit';
import { AXE_OPTIONS, expect, test } from './support';

const SCRIPT_BUDGET = 25_000;
const PHONE = { width: 320, height: 700 };
/** Listings and formulas are most of a page's elements, and more of the same adds nothing to an audit. */
const REPETITIVE = '.cell-paper, .cell-panels .line:nth-child(n + 4), .katex-html:not(:has(.hue)) > *';

const violations = (page: Page, options) =>
  page.evaluate((options) => window.violationsIn('html', options), options);

test.beforeEach(async ({ page }) => {
  // Nothing ever nears the screen here, so each page is seen as it arrives. live-pages takes it from there.
  await page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {}));
  await addSampledAudit(page);
});
test.use({ viewport: PHONE, reducedMotion: 'reduce' });

test('the sampled audit finds one faint paragraph among many', async ({ page }) => {
  await page.goto('reference/conventions/');
  await page
    .locator('main p')
    .last()
    .evaluate((last) => (last.style.color = '#ccc'));
  expect(await violations(page, { runOnly: COLOUR_RULES })).toContainEqual(
    expect.stringMatching(/^color-contrast/),
  );
});

/** Swaps in another page's `main`, which is far cheaper than going there. */
async function faultsOf({ url, themes, leftOut }) {
  const other = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
  other.querySelectorAll(leftOut).forEach((node) => node.remove());
  document.querySelector('main')!.replaceWith(other.querySelector('main')!);
  const root = document.documentElement;
  const faults = root.scrollWidth > innerWidth ? ['is wider than the screen'] : [];
  for (const [theme, options] of Object.entries(themes)) {
    root.dataset.theme = theme;
    faults.push(...(await window.violationsIn('main', options)).map((fault) => `${theme}: ${fault}`));
  }
  return faults;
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
    const width = await page.evaluate((leftOut) => {
      const { scrollWidth } = document.documentElement;
      document.querySelectorAll(leftOut).forEach((node) => node.remove());
      return scrollWidth;
    }, REPETITIVE);
    expect.soft(width).toBe(PHONE.width);
    expect.soft(await violations(page, AXE_OPTIONS)).toEqual([]);

    await page.setViewportSize({ width: 1360, height: 900 });
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await violations(page, { runOnly: [...COLOUR_RULES, 'target-size'] })).toEqual([]);
  });

  if (others.length === 0) continue;
  // These share the first page's frame, styles and scripts.
  test(`the other pages of /${template} are accessible in both themes and fit a phone`, async ({
    page,
    baseURL,
  }) => {
    test.slow();
    const themes = { light: AXE_OPTIONS, dark: { runOnly: COLOUR_RULES } };
    await page.goto(first);
    for (const path of others) {
      const faults = await page.evaluate(faultsOf, { url: baseURL + path, themes, leftOut: REPETITIVE });
      expect.soft(faults, path).toEqual([]);
    }
  });
}
