// What a page with a cell costs a reader. It needs the built site.
import { execFileSync } from 'node:child_process';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { CellElement } from '../components/cell/element';
import { withSite } from './browser';
import { CELL, entries, metric, nextFrames, startCell, withPage } from './cells';
import type { Figure } from './measure';

/** Ten minutes at 60 frames a second. */
const LONG_RUN = 36_000;
const WARM_FRAMES = 2000;
const RERUNS = 500;
const THROTTLE = 4;

/** A software GPU cannot draw in every frame of the page, so the time is divided by the pictures drawn if they are fewer. */
async function scriptPerFrame(page: Page, cdp: CDPSession): Promise<number> {
  const frames = 150;
  const drawn = async (): Promise<number> =>
    Number(await page.locator(`${CELL} canvas[data-frame]`).getAttribute('data-frame'));
  await nextFrames(page, 90);
  const [first, start] = [await drawn(), await metric(cdp, 'ScriptDuration')];
  await nextFrames(page, frames);
  const seconds = (await metric(cdp, 'ScriptDuration')) - start;
  return (1000 * seconds) / Math.min(frames, (await drawn()) - first);
}

async function playing(page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  // Time on the thread's own clock leaves out the cores that the software GPU takes from it.
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await startCell(page, url);
  await page.locator(`${CELL} canvas[data-frame]`).waitFor();
  const correct = await scriptPerFrame(page, cdp);
  await page.getByRole('switch', { name: /^Misuse/ }).click();
  return [
    { name: 'Main-thread script for a frame', value: correct, unit: 'ms', atMost: 2 },
    { name: 'The same, with the misuse on', value: await scriptPerFrame(page, cdp), unit: 'ms', atMost: 2 },
  ];
}

async function throttled(page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  await startCell(page, url);
  await page.locator(CELL).first().hover();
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
    const more = (): void => live.driver.runner.advance({ ms: Infinity, presents: 20 });
    host.paused = true;
    more();
    return new Promise<void>((resolve, reject) => {
      const stop = live.driver.onBatch(({ statistics, status }) => {
        if (status === 'running' && statistics.presents < until) return more();
        stop();
        if (status === 'running') resolve();
        else reject(new Error(`The run has ${status}.`));
      });
    });
  }, presents);
}

async function rerun(page: Page, times: number): Promise<void> {
  for (let run = 0; run < times; run++) {
    await page.locator(CELL).evaluate(async ({ live }: CellElement, edit) => {
      const { cell, driver, store } = live!;
      store.change({ texts: { [cell.program]: `${cell.tabs[cell.program]}// ${edit}` } });
      await live!.run();
      await driver.runner.work;
      driver.runner.advance({ ms: Infinity, presents: 1 });
      await driver.runner.work;
      await live!.screen?.idle();
    }, String(Math.random()));
  }
}

/** Counts in `undestroyed` the buffers and textures that were made and not destroyed. */
function countGpuObjects(): void {
  const undestroyed = new Set<object>();
  Object.assign(globalThis, { undestroyed });
  for (const name of ['createBuffer', 'createTexture'] as const) {
    const create: (description: never) => GPUBuffer | GPUTexture = GPUDevice.prototype[name];
    Object.assign(GPUDevice.prototype, {
      [name](this: GPUDevice, description: never): object {
        const made = create.call(this, description);
        const destroy = made.destroy.bind(made);
        undestroyed.add(made);
        return Object.assign(made, { destroy: () => (undestroyed.delete(made), destroy()) });
      },
    });
  }
}

async function megabytes(browser: Browser, cdp: CDPSession): Promise<{ heap: number; process: number }> {
  await cdp.send('HeapProfiler.collectGarbage');
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const resident = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()], { encoding: 'utf8' });
  return {
    heap: (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6,
    process: Math.max(...resident.split('\n').map(Number)) / 1e3,
  };
}

async function growth(
  browser: Browser,
  page: Page,
  cdp: CDPSession,
  span: string,
  work: () => Promise<void>,
): Promise<Figure[]> {
  const gpuObjects = (): Promise<number> => page.evaluate('undestroyed.size');
  const [early, before] = [await megabytes(browser, cdp), await gpuObjects()];
  await work();
  const late = await megabytes(browser, cdp);
  return [
    { name: `Growth of the page's heap ${span}`, value: late.heap - early.heap, unit: 'MB', atMost: 1 },
    {
      name: `Growth of its process, sandbox included, ${span}`,
      value: late.process - early.process,
      unit: 'MB',
      atMost: 30,
    },
    { name: `Buffers and textures left ${span}`, value: (await gpuObjects()) - before, unit: '', atMost: 0 },
  ];
}

/** Out of view, the cell draws only the frames that it is asked for, and small ones are quick in software. */
async function startSmallCell(page: Page, url: string): Promise<void> {
  await page.addInitScript(countGpuObjects);
  await startCell(page, url);
  await page.locator(CELL).evaluate((host: CellElement) => {
    host.style.cssText = 'position: fixed; top: 200vh; width: 64px';
  });
  await rerun(page, 1);
}

async function longRun(browser: Browser, page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  await startSmallCell(page, url);
  await runTo(page, WARM_FRAMES);
  const span = `from frame ${WARM_FRAMES} to frame ${LONG_RUN}`;
  return growth(browser, page, cdp, span, () => runTo(page, LONG_RUN));
}

async function reruns(browser: Browser, page: Page, cdp: CDPSession, url: string): Promise<Figure[]> {
  await startSmallCell(page, url);
  // Heaps take some hundreds of runs to reach their working size, which is no leak.
  await rerun(page, RERUNS);
  return growth(browser, page, cdp, `over a second ${RERUNS} edits and reruns`, () => rerun(page, RERUNS));
}

export default async function measurePage(): Promise<Figure[]> {
  const drawing = await withSite(async ({ browser, url }) => [
    ...(await withPage(browser, (page, cdp) => playing(page, cdp, url))),
    ...(await withPage(browser, (page, cdp) => reruns(browser, page, cdp, url))),
    ...(await withPage(browser, (page, cdp) => longRun(browser, page, cdp, url))),
  ]);
  // A software GPU would take the cores from under the page.
  const withoutPicture = await withSite(
    ({ browser, url }) => withPage(browser, (page, cdp) => throttled(page, cdp, url)),
    { webgpu: false },
  );
  return [...drawing, ...withoutPicture];
}
