// What the benchmarks of pages with cells share.
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';

export const CELL = '[data-cell]';

/** Runs `measure` on a page with an empty cache. */
export async function withPage<T>(
  browser: Browser,
  measure: (page: Page, cdp: CDPSession) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, ...options });
  try {
    return await measure(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

export async function startCell(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(CELL).first().scrollIntoViewIfNeeded();
  await page.locator(`${CELL}[data-state="ready"][data-status]`).first().waitFor();
}

/** Gzipped kilobytes of script and WebAssembly that `visit` loads, in the page and its workers. */
export async function scriptWeight(page: Page, visit: () => Promise<unknown>): Promise<number> {
  const urls = new Set<string>();
  page.context().on('request', (request) => /\.(js|wasm)$/.test(request.url()) && urls.add(request.url()));
  await visit();
  await page.waitForLoadState('networkidle');
  const sizes = [...urls].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

export function nextFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function metric(cdp: CDPSession, name: string): Promise<number> {
  return (await cdp.send('Performance.getMetrics')).metrics.find((each) => each.name === name)!.value;
}

/** The entries of a type, since the page opened, by one of their numbers. */
export function entries(page: Page, type: string, field: string, since = 0): Promise<number[]> {
  return page.evaluate(
    ({ type, field, since }) => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type, buffered: true });
      const found = observer.takeRecords().filter(({ startTime }) => startTime >= since);
      return found.map((entry) => entry.toJSON()[field] as number);
    },
    { type, field, since },
  );
}

export async function layoutShift(page: Page): Promise<number> {
  return (await entries(page, 'layout-shift', 'value')).reduce((sum, value) => sum + value, 0);
}
