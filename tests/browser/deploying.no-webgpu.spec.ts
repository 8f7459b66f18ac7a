import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { serveSite, type ServedSite } from '../../src/cli/static-site';
import { deadLinks } from '../../src/site/astro/dead-links';
import { writeOfflineWorker } from '../../src/site/astro/offline-worker';
import { DIST } from './built-site';
import { breakFirstCell, openCell, readyCell, typeOver } from './cell-support';
import { check, press } from './course';
import { COMPILED, expectLog, PLAYGROUND } from './cpp-support';
import { expect, test } from './support';

/** A copy, since these tests edit the site and stop its server. `npm test` builds it under a sub-path. */
const folder = `build/deployed-${process.pid}`;
let site: ServedSite;

test.beforeAll(async () => {
  cpSync(DIST, folder, { recursive: true });
  site = await serveSite(folder, 0);
});

test.afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const SAVED = 'Saved: the whole book';

async function saveHere(page: Page, caption = SAVED) {
  await page.getByRole('button', { name: 'Save for offline use' }).click();
  await expect(page.getByText(caption)).toBeVisible({ timeout: 60_000 });
}

async function saveOffline(page: Page) {
  await page.goto(`${site.url}glossary/`);
  await saveHere(page);
}

async function whileOffline(page: Page, read: () => Promise<void>) {
  await site.close();
  await page.context().setOffline(true);
  await read().finally(async () => (site = await serveSite(folder, Number(new URL(site.url).port))));
}

async function searchAndFollow(page: Page) {
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.getByRole('searchbox').fill('vkSignalSemaphore');
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page).toHaveURL(`${site.url}reference/vulkan-and-webgpu/#synchronisation`);
}

function editPage(path: string, from: string, to: string) {
  const file = join(folder, path, 'index.html');
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(from, to));
}

test('under a sub-path, the first cell runs, breaks and finds its race, and the search works', async ({
  page,
  context,
}) => {
  const failed: string[] = [];
  context.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(new URL(site.url).origin);
  await expect(page).toHaveURL(site.url);
  await breakFirstCell(page);
  await searchAndFollow(page);
  expect(failed).toEqual([]);
});

test('nothing is saved until asked; then cells, exercises and search work offline; then it can be removed', async ({
  page,
}) => {
  const stored = () =>
    page.evaluate(
      async () => [...(await caches.keys()), ...(await navigator.serviceWorker.getRegistrations())].length,
    );
  await page.goto(`${site.url}glossary/`);
  expect(await stored()).toBe(0);
  await saveOffline(page);

  await whileOffline(page, async () => {
    await page.goto(site.url);
    await breakFirstCell(page);
    // These two start workers of their own: one paints textures, and one judges answers.
    await expect(await openCell(page, `${site.url}chapters/texture-upload/`)).not.toHaveAttribute(
      'data-status',
      'failed',
    );
    await page.goto(`${site.url}exercises/wait-before-reset/`);
    await check(page, /^Not yet/);
    await searchAndFollow(page);
    await page.locator('footer').scrollIntoViewIfNeeded();
    await page.getByRole('button', { name: 'Remove the offline copy' }).click();
    await expect.poll(stored).toBe(0);
  });
});

test('an offline copy runs stock C++, and compiles it once the compiler has been added', async ({ page }) => {
  test.slow();
  async function edit() {
    const cell = await openCell(page, site.url + PLAYGROUND);
    await typeOver(cell, 'present(queue.Get());', 'present(queue.Get()); puts("offline");');
    return cell;
  }
  await saveOffline(page);
  await whileOffline(page, async () => {
    const cell = await edit();
    await expect(cell.locator('[data-topic=stopped]')).toContainText('not in this browser yet');
    await press(cell, 'Reset');
  });
  await page.context().setOffline(false);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: /^Add the C\+\+ compiler \(\d\d MB\)/ }).click();
  await expect(page.getByText('The C++ compiler is saved too.')).toBeVisible(COMPILED);
  await whileOffline(page, async () => expectLog(await edit(), 'offline'));
});

test('the tab that saved works offline at once, with the workers that it had already started', async ({
  page,
}) => {
  await page.goto(site.url);
  await readyCell(page);
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('allocator');
  await expect(page.getByRole('dialog').locator('mark').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await saveHere(page);
  await whileOffline(page, async () => {
    await breakFirstCell(page);
    await searchAndFollow(page);
  });
});

test('a copy that is removed and saved again in one tab is whole, and finds an address without its last slash', async ({
  page,
}) => {
  await saveOffline(page);
  await page.getByRole('button', { name: 'Remove the offline copy' }).click();
  await saveHere(page);
  await whileOffline(page, async () => {
    for (const rest of ['', '?from=mail', '#colours', '?from=mail#colours']) {
      await page.goto('about:blank');
      await page.goto(`${site.url}reference/conventions${rest}`);
      await expect(page).toHaveURL(`${site.url}reference/conventions/${rest}`);
      await expect(page.locator(rest.includes('#') ? '#colours' : 'h1')).toBeInViewport();
    }
    expect(await (await page.goto(`${site.url}licences.txt`))!.text()).toContain('Fenceline');
  });
});

test('a tab that shows another edition than the one saved asks for a reload', async ({ page }) => {
  await page.route(
    '**/glossary/',
    async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace('</main>', '</main><script type="module" src="../_astro/older.js"></script>');
      await route.fulfill({ contentType: 'text/html', body });
    },
    { times: 1 },
  );
  await page.route('**/older.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(`${site.url}glossary/`);
  await saveHere(page, 'Reload this tab');
  await page.reload();
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect(page.getByText(SAVED)).toBeVisible();
});

test('the book can be installed from its sub-path', async ({ page, context }) => {
  await page.goto(`${site.url}glossary/`);
  const { url, errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { id, scope, start_url, display, icons } = JSON.parse(data!);
  expect([id, scope, start_url].map((path) => new URL(path, url).href)).toEqual(Array(3).fill(site.url));
  expect(display).toBe('standalone');
  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  const drawn = [];
  for (const { src, sizes, purpose = 'apple' } of [...icons, apple]) {
    const image = sharp(await (await page.request.get(new URL(src, url).href)).body());
    const { width, height } = await image.metadata();
    expect(`${width}x${height}`).toBe(sizes);
    drawn.push([purpose, width, (await image.stats()).isOpaque]);
  }
  expect(drawn).toEqual([
    ['any', 192, false],
    ['any', 512, false],
    ['maskable', 512, true],
    ['apple', 180, true],
  ]);
});

test('a new edition waits for the old one’s tabs to close, and keeps saved work', async ({
  page,
  context,
}) => {
  await saveOffline(page);
  await page.evaluate(() => localStorage.setItem('fenceline:cell:mine', 'my work'));
  editPage('glossary', '>Glossary</h1>', '>Second edition</h1>');
  await writeOfflineWorker(folder);

  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expect(page.getByText('A newer edition starts')).toBeVisible();
  await page.reload();
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect(page.getByText('A newer edition starts')).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Glossary');

  await page.close();
  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.goto(`${site.url}glossary/`);
    expect(await next.locator('h1').textContent()).toBe('Second edition');
  }).toPass();
  expect(await next.evaluate(() => localStorage.getItem('fenceline:cell:mine'))).toBe('my work');
});

test('a download that meets a file of another edition saves nothing', async ({ page }) => {
  editPage('reference/conventions', 'Reading the code', 'Half deployed');
  await page.goto(`${site.url}glossary/`);
  await page.getByRole('button', { name: 'Save for offline use' }).click();
  await expect(page.getByText('could not be saved')).toBeVisible({ timeout: 60_000 });
  await page.reload();
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});

test('every link of a sub-path build stays under it', () => {
  expect(deadLinks(folder)).toEqual([]);
});
