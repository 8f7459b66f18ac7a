import { gzipSync } from 'node:zlib';
import { deadLinks, DIST, pagesByTemplate } from './built-site';
import { AXE_OPTIONS, expect, expectAccessible, test } from './support';

const SCRIPT_BUDGET = 25_000;
const PHONE = { width: 320, height: 700 };

test('no link is dead', () => {
  expect(deadLinks(DIST)).toEqual([]);
});

// Nothing ever nears the screen here, so each page is seen as it arrives. Cells' own specs take it from there.
test.beforeEach(({ page }) => page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {})));
test.use({ viewport: PHONE, reducedMotion: 'reduce' });

/** A cell's listing runs to thousands of tokens in a few colours, and axe would judge each. */
const LATER_LINES = '.cell-panels .line:nth-child(n + 4)';

/** Runs in a page where axe is loaded, and swaps in another page's `main`: far cheaper than going there. */
async function faultsOf({ url, options, leftOut }) {
  const other = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
  other.querySelectorAll(leftOut).forEach((node) => node.remove());
  document.querySelector('main')!.replaceWith(other.querySelector('main')!);
  const root = document.documentElement;
  const faults = root.scrollWidth > innerWidth ? ['is wider than the screen'] : [];
  const themes = {
    light: options,
    dark: { runOnly: ['color-contrast', 'link-in-text-block'], resultTypes: ['violations'] },
  };
  for (const [theme, checks] of Object.entries(themes)) {
    root.dataset.theme = theme;
    const { violations } = await window['axe'].run('main', { ...checks, preload: false });
    faults.push(...violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].target}`));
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
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await page.locator(LATER_LINES).evaluateAll((lines) => lines.forEach((line) => line.remove()));
    await expectAccessible(page);

    await page.setViewportSize({ width: 1360, height: 900 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
  });

  if (others.length === 0) continue;
  // These share the first page's frame, styles and scripts.
  test(`the other pages of /${template} are accessible in both themes and fit a phone`, async ({
    page,
    baseURL,
  }) => {
    test.slow();
    await page.goto(first);
    await expectAccessible(page, 'main');
    for (const path of others) {
      expect
        .soft(
          await page.evaluate(faultsOf, { url: baseURL + path, options: AXE_OPTIONS, leftOut: LATER_LINES }),
          path,
        )
        .toEqual([]);
    }
  });
}
