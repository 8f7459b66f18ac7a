// What a student and a teacher do, for the specs of exercises and of teaching.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible } from './support';

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();
export const verdict = (within: Page | Locator) => within.locator('.workspace .verdict');
export const editor = (within: Page | Locator) => within.locator('.cm-content:visible').first();

export async function stockExercise(page: Page, id: string) {
  return (await page.request.get(`exercises/${id}.json`)).json();
}

export async function type(within: Page | Locator, text: string) {
  await editor(within).click();
  await editor(within).press('ControlOrMeta+a');
  await editor(within).page().keyboard.insertText(text);
}

export async function check(within: Page | Locator, outcome: string | RegExp) {
  await press(within, 'Check');
  await expect(verdict(within)).toHaveText(outcome);
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return {
    name: file.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await file.path()),
  };
}

export function fileOf(name: string, contents: string | Buffer) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) };
}

/** From the top, where the sticky header covers nothing. */
export async function audit(page: Page, selector = 'main') {
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page, selector);
}
