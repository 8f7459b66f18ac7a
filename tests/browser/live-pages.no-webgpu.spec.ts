// Cells and figures once they have started. every-page.no-webgpu.spec.ts sees them as they arrive.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesOf } from '../../src/site/astro/dead-links';
import { DIST } from './built-site';
import { expect, expectAccessible, test } from './support';

test.use({ reducedMotion: 'reduce' });

/** Each kind of figure and of a cell's view, with the first chapter that has it. */
function firstOfEachKind() {
  const kinds = new Map<string, string>();
  for (const path of pagesOf(DIST).filter((path) => path.startsWith('chapters/'))) {
    const html = readFileSync(join(DIST, path, 'index.html'), 'utf8');
    const main = html.slice(html.indexOf('<main'), html.indexOf('</main>'));
    for (const [, tag, view] of main.matchAll(/<([a-z]+-[a-z-]+)|(data-view="[\w-]+")/g)) {
      const selector = tag ?? `[${view}]`;
      if (!kinds.has(selector)) kinds.set(selector, path);
    }
  }
  return kinds;
}

/** Starts the cell or figure that holds each selector's first match, with a misuse on, and marks it. */
async function start(selectors: string[]) {
  for (const selector of selectors) {
    let host = document.querySelector(`main ${selector}`);
    while (host && !host.localName.includes('-')) host = host.parentElement;
    if (!host || host.hasAttribute('data-audited')) continue;
    await host.load?.();
    host.querySelector('[data-misuse]')?.click();
    host.setAttribute('data-audited', '');
  }
  // Axe walks the whole page, and most of that is the other cells' listings.
  for (const listing of document.querySelectorAll('.cell:not([data-audited]) .code-listing, .cell-paper'))
    listing.remove();
}

for (const [path, kinds] of Map.groupBy(firstOfEachKind(), ([, path]) => path)) {
  test(`the running cells and figures of /${path} are accessible in both themes`, async ({ page }) => {
    await page.goto(path);
    await page.evaluate(
      start,
      kinds.map(([selector]) => selector),
    );
    await expect(
      page.locator('[data-state="failed"], [data-audited][data-cell]:not([data-status])'),
    ).toHaveCount(0);
    await expectAccessible(page, '[data-audited]');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, '[data-audited]');
  });
}
