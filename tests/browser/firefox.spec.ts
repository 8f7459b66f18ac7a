// A reader's, a student's and a teacher's paths through the book, in a browser of another make.
import { globSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { serveSite } from '../../src/cli/static-site';
import { DIST } from './built-site';
import { launchFirefox } from './firefox';
import { expect, test } from './support';

let browser: Browser;
let page: Page;
let downloads: string;
const faults: string[] = [];

test.beforeAll(async () => {
  mkdirSync((downloads = test.info().outputPath('downloads')), { recursive: true });
  browser = await launchFirefox(downloads);
  page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(String(error)));
});
test.afterEach(() => expect(faults.splice(0)).toEqual([]));
test.afterAll(() => browser.close());

const open = (path: string) => page.goto(new URL(path, process.env.FENCELINE_URL).href);
const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
const textOf = (selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent).join());
const expectText = (selector: string, text: RegExp) => expect.poll(() => textOf(selector)).toMatch(text);

async function typeProgram(text: string) {
  await (await page.waitForSelector('.cm-content', { visible: true }))!.focus();
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.evaluate((text) => document.execCommand('insertText', false, text), text);
}

async function download(button: string) {
  const files = () => globSync(join(downloads, '*.json'));
  const before = files();
  await press(button);
  await expect.poll(() => files().length).toBe(before.length + 1);
  return files().find((file) => !before.includes(file))!;
}

test('C++ runs as the site compiled it, and is compiled here once it is edited', async () => {
  test.slow();
  await open('playground/cpp/');
  await expectText('.cell-verdict', /No messages/);
  await typeProgram('#include <iostream>\nint main() { std::cout << 6 * 7 << std::endl; }');
  await expect.poll(() => textOf('.cell-log'), { timeout: 150_000 }).toBe('42');
});

test('a cell draws, breaks, finds its race and keeps an edit', async () => {
  await open('embed/first-break/');
  await page.waitForSelector('canvas[data-frame]');
  await page.locator('[data-misuse]').click();
  await page.waitForSelector('[data-rule="COMMAND_ALLOCATOR_SYNC"]');
  await press('Find a race');
  await expectText('.explore-story', /allocator/);

  await typeProgram('console.log("围栏");');
  await expectText('.cell-log', /围栏/);
  await page.reload();
  await expectText('.cell-log', /围栏/);
});

// Each engine has its own limit on recursion, and its own error for it.
test('runaway recursion is the program’s fault, not the sandbox’s', async () => {
  await open('embed/first-break/');
  await typeProgram('const deep = (): number => deep() + 1;\ndeep();');
  await expectText('[data-rule]', /ran out of stack/);
  await typeProgram(`const n = ${'('.repeat(5000)}1${')'.repeat(5000)};`);
  await expectText('[data-rule]', /nested too deeply/);
  await typeProgram(`JSON.parse('['.repeat(1e6));`);
  await expectText('[data-rule]', /ran out of stack/);
});

test('the book is searched', async () => {
  await open('glossary/');
  await page.click('#open-search');
  await page.type('dialog input', 'vkSignalSemaphore');
  await page.waitForSelector('dialog a[href$="vulkan-and-webgpu/#synchronisation"]');
});

test('a part is tried again though its failure is remembered, and a saved tab works offline at once', async () => {
  let site = await serveSite(DIST, 0);
  const { url } = site;
  await page.goto(`${url}glossary/`);
  await site.close();
  await page.click('#open-search');
  await press('Try again');
  await expectText('.load-failure', /still cannot/);
  site = await serveSite(DIST, Number(new URL(url).port));
  try {
    await Promise.all([page.waitForNavigation(), press('Try again')]);
    await page.click('#open-search');
    await page.type('dialog input', 'ID3D12Fence');
    await page.waitForSelector('dialog a[href$="#ID3D12Fence"]');
    await page.keyboard.press('Escape');
    await press('Save for offline use');
    await page.waitForSelector('::-p-text(Saved: the whole book)', { timeout: 60_000 });
  } finally {
    await site.close();
  }
  await page.click('#open-search');
  await page.type('dialog input', 'vkSignalSemaphore');
  await page.waitForSelector('dialog a[href$="vulkan-and-webgpu/#synchronisation"]');
  await page.goto(`${url}reference/conventions?from=mail#colours`);
  expect(await page.evaluate(() => location.href)).toBe(`${url}reference/conventions/?from=mail#colours`);
});

test('an exercise is assigned, solved, handed in and graded', async ({ request }) => {
  const { solution } = await (await request.get('exercises/wait-before-reset.json')).json();
  await open('teach/');
  await page.waitForSelector('[data-state="ready"]');
  await page.click('[value="wait-before-reset"]');
  await page.type('[name="title"]', 'Lab 1');
  await press('Create the link and files');
  const teacher = await download('Download the teacher’s copy');

  await open(await page.$eval('[name="link"]', (field) => field.value));
  await press('Start');
  await press('Check');
  await expectText('.verdict', /Not yet/);
  await typeProgram(solution);
  await press('Check');
  await expectText('.verdict', /Solved/);
  const handIn = await download('Download my hand-in');

  await open('teach/grade/');
  await page.waitForSelector('[data-state="ready"]');
  await (await page.$('input[type="file"][multiple]'))!.uploadFile(teacher, handIn);
  await expectText('[data-name="counts"]', /^1 graded/);
  await expectText('[data-student]', /10/);
});
