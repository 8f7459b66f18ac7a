// Parts whose code comes late, or not at all.
import type { Page } from '@playwright/test';
import { message, misuseSwitch } from './cell-support';
import { expect, expectAccessible, test } from './support';

const CELL = 'embed/first-break/';
const notice = (page: Page) => page.locator('.load-failure');
const tryAgain = (page: Page) => page.getByRole('button', { name: 'Try again' }).click();

/** Opens a page with its own scripts only. Parts start to load when `release` is called. */
async function openHeld(page: Page, path: string) {
  await page.addInitScript(() => {
    const { observe } = IntersectionObserver.prototype;
    const released = new Promise((resolve) => addEventListener('release', resolve));
    IntersectionObserver.prototype.observe = function (target) {
      void released.then(() => observe.call(this, target));
    };
  });
  await page.goto(path);
  await page.evaluate(() => (window.samePage = true));
  return () => page.evaluate(() => dispatchEvent(new Event('release')));
}

async function cut(page: Page, files = '**/*') {
  await page.route(files, (route) => route.abort());
  return () => page.unroute(files);
}

const isSamePage = (page: Page) => page.evaluate(() => 'samePage' in window);

test('a cell that did not load says so, and starts in place when it is tried again', async ({ page }) => {
  const release = await openHeld(page, CELL);
  const mend = await cut(page);
  await release();
  await expect(notice(page)).toContainText('could not be loaded');
  await expectAccessible(page, '.load-failure');
  await tryAgain(page);
  await expect(notice(page)).toContainText('still cannot be loaded');
  await mend();
  await tryAgain(page);
  await expect(page.locator('[data-cell]')).toHaveAttribute('data-state', 'ready');
  await expect(notice(page)).toHaveCount(0);
  expect(await isSamePage(page)).toBe(true);
});

test('an island is tried again, and is drawn once', async ({ page }) => {
  const release = await openHeld(page, 'glossary/');
  const mend = await cut(page);
  await release();
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect(notice(page)).toBeVisible();
  await mend();
  await tryAgain(page);
  await expect(page.locator('#offline')).toHaveAttribute('data-state', 'ready');
  await expect(page.locator('footer').getByRole('button')).toHaveText(['Save for offline use']);
});

test('where the site answers and a file stays missing, trying again reloads the page', async ({ page }) => {
  const release = await openHeld(page, CELL);
  await page.route('**/*.js', (route) => route.fulfill({ status: 404 }));
  await release();
  await Promise.all([page.waitForEvent('load'), tryAgain(page)]);
  expect(await isSamePage(page)).toBe(false);
});

test('clicks that come before the code count as one', async ({ page }) => {
  await openHeld(page, CELL);
  const arrival = Promise.withResolvers<void>();
  await page.route('**/*.js', (route) => arrival.promise.then(() => route.continue()));
  const cell = page.locator('[data-cell]');
  await misuseSwitch(cell).click();
  await misuseSwitch(cell).click();
  arrival.resolve();
  await expect(misuseSwitch(cell)).toBeChecked();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
});

test('a listener that has stopped hears no more', async ({ page }) => {
  await page.goto('glossary/');
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect(page.locator('#offline')).toHaveJSProperty('playing', true);
  const heard = await page.locator('#offline').evaluate(async (host) => {
    const heard = { frames: 0, changes: 0 };
    const stopFrames = host.onFrame(() => void (heard.frames++, stopFrames()));
    const stopChanges = host.onChange(() => void (heard.changes++, stopChanges()));
    host.paused = true;
    host.paused = false;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return heard;
  });
  expect(heard).toEqual({ frames: 1, changes: 1 });
});

for (const [what, files] of [
  ['code', '**/_astro/*.js'],
  ['names', '**/names.json'],
  ['engine', '**/pagefind/**'],
  ['index', '**/{site.json,*.pf_index}'],
]) {
  test(`a search whose ${what} did not load says so, and keeps the query for another try`, async ({
    page,
    context,
  }) => {
    await openHeld(page, 'glossary/');
    await context.route(files, (route) => route.abort());
    await page.keyboard.press('/');
    await page.getByRole('searchbox').fill('ExecuteCommandLists');
    await expect(notice(page)).toBeVisible();
    await context.unroute(files);
    await tryAgain(page);
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('link').first()).toContainText('ID3D12CommandQueue::ExecuteCommandLists');
    await expect(dialog.locator('mark').first()).toBeVisible();
    await expect(notice(page)).toHaveCount(0);
    expect(await isSamePage(page)).toBe(true);
  });
}
