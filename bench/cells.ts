// What the benchmarks of pages with cells share.
import { globSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Figure } from './measure';

export const CELL = '[data-cell]';

/** Runs `measure` on a page with an empty cache. */
export async function withPage<T>(
  browser: Browser,
  measure: (page: Page, cdp: CDPSession) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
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

/** Each figure at its highest, with the chapter where that is. */
export async function worstChapter(measure: (path: string) => Promise<Figure[]>): Promise<Figure[]> {
  const worst: Figure[] = [];
  for (const file of globSync('content/chapters/*/index.mdx')) {
    const chapter = basename(dirname(file));
    for (const [index, figure] of (await measure(`chapters/${chapter}/`)).entries()) {
      if (index in worst && figure.value <= worst[index].value) continue;
      worst[index] = { ...figure, name: `${figure.name}, at worst (${chapter})` };
    }
  }
  return worst;
}
