// What each chapter costs a reader who opens it and scrolls to its end. It needs the built site.
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { LazyElement } from '../components/ui/lazy-element';
import { withSite } from './browser';
import { entries, metric, withPage, worstChapter } from './cells';
import type { Figure } from './measure';

const IDLE_MS = 300;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the thread's own clock. */
  tdur?: number;
  args: { name?: string };
}

/** In CPU time, which other work on the machine does not stretch. */
async function longestTaskMs(browser: Browser, page: Page, work: () => Promise<void>): Promise<number> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  return events
    .filter((event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

async function visitEveryFigure(): Promise<void> {
  for (const element of document.querySelectorAll<LazyElement>('main *')) {
    if (!element.localName.includes('-') || !element.load) continue;
    element.scrollIntoView({ behavior: 'instant' });
    await element.load();
    do await new Promise(requestAnimationFrame);
    while (element.dataset.cell && !element.dataset.status);
  }
}

async function reading(browser: Browser, page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  await page.goto(url);
  const longest = await longestTaskMs(browser, page, () => page.evaluate(visitEveryFigure));
  const shift = (await entries(page, 'layout-shift', 'value')).reduce((sum, value) => sum + value, 0);

  await page.setViewportSize({ width: 1360, height: 100 });
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.waitForTimeout(IDLE_MS);
  const before = await metric(cdp, 'ScriptDuration');
  await page.waitForTimeout(IDLE_MS);
  const idle = 1000 * ((await metric(cdp, 'ScriptDuration')) - before);
  return [
    { name: 'Longest task while every cell and figure starts', value: longest, unit: 'ms', atMost: 100 },
    { name: 'Layout shift meanwhile', value: shift, unit: '', atMost: 0.02 },
    { name: `Script in ${IDLE_MS} ms with none of them in view`, value: idle, unit: 'ms', atMost: 0 },
  ];
}

export default function measureScrolling(): Promise<Figure[]> {
  // A software GPU would take minutes over a hundred cells.
  return withSite(
    ({ browser, url }) =>
      worstChapter((path) => withPage(browser, (page, cdp) => reading(browser, page, cdp, url + path))),
    { webgpu: false },
  );
}
