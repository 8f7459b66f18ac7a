// The gzipped script and WebAssembly that each chapter loads, in the page and its workers. It needs the built site.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { CellElement } from '../components/cell/element';
import { withSite } from './browser';
import { CELL, withPage, worstChapter } from './cells';
import type { Figure } from './measure';

const sizes = new Map<string, number>();

async function kilobytesOf(urls: Set<string>): Promise<number> {
  let bytes = 0;
  for (const url of urls) {
    if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length);
    bytes += sizes.get(url)!;
  }
  return bytes / 1000;
}

async function weigh(page: Page, url: string): Promise<Figure[]> {
  const urls = new Set<string>();
  page.context().on('request', (request) => /\.(js|wasm)$/.test(request.url()) && urls.add(request.url()));
  // Nothing ever nears the screen, so the first cell alone is started.
  await page.addInitScript(() => (IntersectionObserver.prototype.observe = () => undefined));
  await page.goto(url);
  const before = await kilobytesOf(urls);
  await page
    .locator(CELL)
    .first()
    .evaluate(async (host: CellElement) => {
      await host.load();
      await host.live!.code.open();
      host.live!.driver.runner.advance({ ms: 1, presents: 1 });
    });
  await page.locator(`${CELL}[data-status]`).waitFor();
  const running = await kilobytesOf(urls);
  return [
    { name: 'Before a cell nears the screen', value: before, unit: 'kB', atMost: 25 },
    { name: 'With the first cell running and editable', value: running, unit: 'kB', atMost: 700 },
  ];
}

export default function measureWeight(): Promise<Figure[]> {
  return withSite(({ browser, url }) =>
    worstChapter((path) => withPage(browser, (page) => weigh(page, url + path))),
  );
}
