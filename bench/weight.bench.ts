// The gzipped script and WebAssembly that each chapter loads, in the page and its workers. It needs the built site.
// FENCELINE_FILES=1 lists the files.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { withSite } from './browser';
import { CELL, withPage, worstChapter } from './cells';
import type { Figure } from './measure';

/** A precompiled program is script too. */
const SCRIPT = /\.(js|wasm)$|\/programs\/\w+\.json$/;
const QUIET_MS = 1500;

const sizes = new Map<string, number>();

async function kilobytesOf(url: string): Promise<number> {
  if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length / 1000);
  return sizes.get(url)!;
}

/** Gives a function that waits until the page asks for no more, and then weighs all that it has asked for. */
function scales(page: Page): () => Promise<number> {
  const urls = new Set<string>();
  let [weighed, total] = [0, 0];
  page.context().on('request', (request) => SCRIPT.test(request.url()) && urls.add(request.url()));
  return async () => {
    for (let known = -1; known < urls.size; await page.waitForTimeout(QUIET_MS)) known = urls.size;
    for (const url of [...urls].slice(weighed)) {
      weighed++;
      total += await kilobytesOf(url);
      if (process.env.FENCELINE_FILES) console.log(`${total.toFixed(1)}\t${sizes.get(url)}\t${url}`);
    }
    return total;
  };
}

/** Only the first cell is ever seen to near the screen, and only after the event `weighed`. */
function hideAllButFirstCell(selector: string): void {
  const { observe } = IntersectionObserver.prototype;
  const released = new Promise((resolve) => addEventListener('weighed', resolve));
  IntersectionObserver.prototype.observe = function (target) {
    void released.then(() => {
      const cell = document.querySelector(selector)!;
      if (cell.contains(target) || target.contains(cell)) observe.call(this, target);
    });
  };
}

async function weigh(page: Page, url: string): Promise<Figure[]> {
  const kilobytes = scales(page);
  const cell = page.locator(CELL).first();
  await page.addInitScript(hideAllButFirstCell, CELL);
  await page.goto(url);
  const before = await kilobytes();

  await page.evaluate(() => dispatchEvent(new Event('weighed')));
  await cell.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await page.locator(`${CELL}[data-status]`).waitFor();
  const running = await kilobytes();

  const unfold = cell.getByRole('button', { name: 'Code', expanded: false });
  if (await unfold.isVisible()) await unfold.click();
  await cell
    .locator('.code-listing:visible, .cm-editor:visible')
    .first()
    .click({ position: { x: 80, y: 20 } });
  await cell.locator('.cm-editor:visible').first().waitFor();
  const editable = await kilobytes();
  return [
    { name: 'Before a cell nears the screen', value: before, unit: 'kB', atMost: 25 },
    { name: 'With the first cell running', value: running, unit: 'kB', atMost: 500 },
    { name: 'With the first cell editable', value: editable, unit: 'kB', atMost: 700 },
  ];
}

export default function measureWeight(): Promise<Figure[]> {
  return withSite(({ browser, url }) =>
    worstChapter((path) => withPage(browser, (page) => weigh(page, url + path))),
  );
}
