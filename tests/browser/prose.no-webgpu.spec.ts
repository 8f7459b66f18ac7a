import { expect, expectAccessible, test } from './support';

test.beforeEach(({ page }) => page.goto('reference/conventions/'));

test('a listing copies exactly what it shows', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const listing = page.locator('.listing', { hasText: 'flush.cpp' });
  await listing.getByRole('button', { name: 'Copy code' }).click();
  await expect(listing.getByRole('status')).toHaveText('Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^void Flush\(.*\)\n{\n {4}ComPtr<ID3D12Fence> fence;\n[^#]*\n}\n$/);
  await expect(listing.locator('.marked')).toHaveText(/queue->Signal/);
});

test('a prediction hides its answer until the reader commits, and commits once', async ({ page }) => {
  const predict = page.getByRole('group', { name: /has just returned/ });
  await expect(predict.getByText('has only put the signal')).toBeHidden();
  await predict.getByRole('button').first().click();
  await expect(predict.getByText('has only put the signal')).toBeVisible();
  await predict.getByRole('button').last().click({ force: true });
  await expect(predict.getByRole('status')).toHaveText('Not this time.');
  await expectAccessible(page, 'fl-predict');
});

test('a term shows its definition on hover and on focus, and Escape hides it', async ({ page }) => {
  const card = page.getByRole('tooltip');
  await page.getByRole('link', { name: 'event', exact: true }).focus();
  await expect(card).toContainText('事件');
  await page.keyboard.press('Escape');
  await expect(card).toBeHidden();
  await page.getByRole('link', { name: 'fence', exact: true }).hover();
  await expect(card).toContainText('64-bit');
  await page.mouse.move(0, 0);
  await expect(card).toBeHidden();
});

test('inline tags add no space before punctuation', async ({ page }) => {
  expect(await page.locator('.prose > p').first().innerText()).toContain(
    'a command queue, signal a fence and',
  );
});

test('a note stands beside its mark, or after its paragraph where there is no margin', async ({ page }) => {
  const endsParagraph = () =>
    page
      .locator('.margin-note')
      .first()
      .evaluate((note) => !note.nextSibling);
  await expect(page.locator('.note-mark + .margin-note').first()).toHaveCSS('float', 'right');
  expect(await endsParagraph()).toBe(false);
  await page.setViewportSize({ width: 1100, height: 900 });
  await expect.poll(endsParagraph).toBe(true);
});

test('a coloured term lights up its symbol in a formula, which has MathML', async ({ page }) => {
  const formula = page.locator('.katex-display');
  const background = (hue) =>
    formula
      .locator(`[data-hue=${hue}]`)
      .first()
      .evaluate((symbol) => getComputedStyle(symbol).backgroundColor);
  const unlit = await background('gpu');
  await page.locator('p > [data-hue=gpu]').last().hover();
  await expect.poll(() => background('gpu')).not.toBe(unlit);
  await expect(formula.locator('math')).toHaveCount(1);
});

test('a dark page prints as dark text with no controls', async ({ page }) => {
  await page.getByRole('button', { name: 'Change theme' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.getByRole('banner')).toBeHidden();
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test('a first tap defines a term, and a second opens the glossary', async ({ page }) => {
    const term = page.getByRole('link', { name: 'fence', exact: true });
    await term.tap();
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await term.tap();
    await expect(page).toHaveURL(/glossary\/#fence$/);
  });
});

test('a formula in a question stays on its line, beside a chapter’s exercises', async ({ page }) => {
  await page.goto('chapters/async-compute/');
  await expect(page.locator('fl-predict > p > .katex').first()).toHaveCSS('display', 'inline');
});
