// What a page with a cell costs a reader. It needs the built site.
import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { CellElement } from '../components/cell/element';
import { withSite } from './browser';
import type { Figure } from './measure';

const CELL = '[data-cell]';
const LONG_RUN = 10_000;
const THROTTLE = 4;

/** Runs `measure` on a page with an empty cache. */
async function withPage<T>(
  browser: Browser,
  measure: (page: Page, cdp: CDPSession) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, serviceWorkers: 'block' });
  try {
    return await measure(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

async function startCell(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(CELL).first().scrollIntoViewIfNeeded();
  await page.locator(`${CELL}[data-state="ready"][data-status]`).first().waitFor();
}

/** Gzipped kilobytes of script and WebAssembly that `visit` loads, in the page and its workers. */
async function scriptWeight(page: Page, visit: () => Promise<unknown>): Promise<number> {
  const urls = new Set<string>();
  page.context().on('request', (request) => /\.(js|wasm)$/.test(request.url()) && urls.add(request.url()));
  await visit();
  await page.waitForLoadState('networkidle');
  const sizes = [...urls].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

async function weights(browser: Browser, url: string): Promise<Figure[]> {
  const chapters = globSync('content/chapters/*/index.mdx').map(
    (path) => `chapters/${basename(path.slice(0, -10))}/`,
  );
  let before = 0;
  for (const path of ['', ...chapters]) {
    const weight = await withPage(browser, async (page) => {
      // Nothing ever nears the screen.
      await page.addInitScript(() => (IntersectionObserver.prototype.observe = () => undefined));
      return scriptWeight(page, () => page.goto(url + path));
    });
    before = Math.max(before, weight);
  }
  const running = await withPage(browser, (page) =>
    scriptWeight(page, async () => {
      await startCell(page, url);
      await page.locator(`${CELL} canvas[data-frame]`).waitFor();
      await page.locator('.cm-content').first().click();
    }),
  );
  return [
    { name: 'Script before a cell nears the screen, heaviest page', value: before, unit: 'kB', atMost: 25 },
    {
      name: 'Script and WebAssembly with the first cell running and editable',
      value: running,
      unit: 'kB',
      atMost: 700,
    },
  ];
}

function nextFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

async function metric(cdp: CDPSession, name: string): Promise<number> {
  return (await cdp.send('Performance.getMetrics')).metrics.find((each) => each.name === name)!.value;
}

/** A software GPU cannot draw in every frame of the page, so the time is divided by the pictures drawn if they are fewer. */
async function scriptPerFrame(page: Page, cdp: CDPSession): Promise<number> {
  const frames = 150;
  const drawn = async (): Promise<number> =>
    Number(await page.locator(`${CELL} canvas`).getAttribute('data-frame'));
  await nextFrames(page, 90);
  const [first, start] = [await drawn(), await metric(cdp, 'ScriptDuration')];
  await nextFrames(page, frames);
  const seconds = (await metric(cdp, 'ScriptDuration')) - start;
  return (1000 * seconds) / Math.min(frames, (await drawn()) - first);
}

/** The entries of a type, since the page opened, by one of their numbers. */
function entries(page: Page, type: string, field: string, since = 0): Promise<number[]> {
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

async function playing(page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  // Time on the thread's own clock leaves out the cores that the software GPU takes from it.
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await startCell(page, url);
  await page.locator(`${CELL} canvas[data-frame]`).waitFor();
  const correct = await scriptPerFrame(page, cdp);
  const shift = (await entries(page, 'layout-shift', 'value')).reduce((sum, value) => sum + value, 0);
  await page.getByRole('switch', { name: /^Misuse/ }).click();
  return [
    { name: 'Main-thread script for a frame', value: correct, unit: 'ms', atMost: 2 },
    { name: 'The same, with the misuse on', value: await scriptPerFrame(page, cdp), unit: 'ms', atMost: 2 },
    { name: 'Layout shift while the cell starts', value: shift, unit: '', atMost: 0.02 },
  ];
}

async function throttled(page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  await startCell(page, url);
  await page.locator('.cm-content').first().click();
  await page.keyboard.press('Control+End');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const since = await page.evaluate(() => performance.now());
  await page.keyboard.type('const value = fence.GetCompletedValue();', { delay: 60 });
  await page.mouse.move(5, 400);
  for (let turn = 0; turn < 30; turn++) {
    await page.mouse.wheel(0, turn < 15 ? 60 : -60);
    await nextFrames(page, 2);
  }
  // Browsers report only tasks of over 50 ms.
  const value = Math.max(0, ...(await entries(page, 'longtask', 'duration', since)));
  return [
    {
      name: `Longest task of over 50 ms while typing and scrolling, CPU throttled ${THROTTLE} times`,
      value,
      unit: 'ms',
      atMost: 100,
    },
  ];
}

function runTo(page: Page, presents: number): Promise<void> {
  return page.locator(CELL).evaluate((host: CellElement, until) => {
    const live = host.live!;
    const stop = new AbortController();
    const more = (): void => live.runner.advance({ ms: Infinity, presents: 20 });
    host.paused = true;
    more();
    return new Promise<void>((resolve, reject) => {
      live.on(
        'batch',
        ({ statistics, status }) => {
          if (status === 'running' && statistics.presents < until) return more();
          stop.abort();
          if (status === 'running') resolve();
          else reject(new Error(`The run has ${status}.`));
        },
        stop.signal,
      );
    });
  }, presents);
}

async function longRun(browser: Browser, page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  const system = await browser.newBrowserCDPSession();
  async function megabytesAfter(frames: number): Promise<number[]> {
    await runTo(page, frames);
    await cdp.send('HeapProfiler.collectGarbage');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const resident = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()], { encoding: 'utf8' });
    return [
      (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6,
      Math.max(...resident.split('\n').map(Number)) / 1e3,
    ];
  }
  await startCell(page, url);
  const [early, late] = [await megabytesAfter(LONG_RUN / 5), await megabytesAfter(LONG_RUN)];
  const span = `from frame ${LONG_RUN / 5} to frame ${LONG_RUN}`;
  return [
    { name: `Growth of the page's heap ${span}`, value: late[0] - early[0], unit: 'MB', atMost: 1 },
    {
      name: `Growth of its process, sandbox included, ${span}`,
      value: late[1] - early[1],
      unit: 'MB',
      atMost: 30,
    },
  ];
}

export default async function measurePage(): Promise<Figure[]> {
  const drawing = await withSite(async ({ browser, url }) => [
    ...(await weights(browser, url)),
    ...(await withPage(browser, (page, cdp) => playing(page, cdp, url))),
  ]);
  // A software GPU would take minutes over these, and the cores from under them.
  const withoutPicture = await withSite(
    async ({ browser, url }) => [
      ...(await withPage(browser, (page, cdp) => throttled(page, cdp, url))),
      ...(await withPage(browser, (page, cdp) => longRun(browser, page, cdp, url))),
    ],
    { webgpu: false },
  );
  return [...drawing, ...withoutPicture];
}
