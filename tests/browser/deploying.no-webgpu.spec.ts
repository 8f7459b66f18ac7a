import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveSite, type ServedSite } from '../../src/cli/static-site';
import { deadLinks } from '../../src/site/astro/dead-links';
import { writeOfflineWorker } from '../../src/site/astro/finish-build';
import { DIST } from './built-site';
import { breakFirstCell, openCell } from './cell-support';
import { check } from './course';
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

async function saveOffline(page: Page) {
  await page.goto(`${site.url}glossary/`);
  await page.getByRole('button', { name: 'Save for offline use' }).click();
  await expect(page.getByText('Saved: the whole book')).toBeVisible({ timeout: 60_000 });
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
  context,
}) => {
  const stored = () =>
    page.evaluate(
      async () => [...(await caches.keys()), ...(await navigator.serviceWorker.getRegistrations())].length,
    );
  await page.goto(`${site.url}glossary/`);
  expect(await stored()).toBe(0);
  await saveOffline(page);

  await site.close();
  await context.setOffline(true);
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
  await page.getByRole('button', { name: 'Remove the offline copy' }).click();
  await expect.poll(stored).toBe(0);
  site = await serveSite(folder, 0);
});

test('a new edition waits for the old one’s tabs to close, and keeps saved work', async ({
  page,
  context,
}) => {
  await saveOffline(page);
  await page.reload();
  await page.evaluate(() => localStorage.setItem('fenceline:cell:mine', 'my work'));
  editPage('glossary', '>Glossary</h1>', '>Second edition</h1>');
  await writeOfflineWorker(folder);

  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await page.reload();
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
