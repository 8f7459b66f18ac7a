import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, expectAccessible, test } from './support';

const chapters = globSync('content/chapters/*').map((path) => basename(path));

/** Moves each control through its range, and gives what went wrong on the way. */
async function sweep(figure) {
  await figure.load();
  const faults = new Set();
  const height = figure.offsetHeight;
  const drawings = new Set();
  async function look() {
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of figure.getAnimations({ subtree: true })) animation.finish();
    drawings.add(figure.querySelector('.drawing').innerHTML);
    if (Math.abs(figure.offsetHeight - height) > 1)
      faults.add(`its height changes from ${height} to ${figure.offsetHeight}`);
    for (const words of figure.querySelectorAll('.board :is(span, small):not(.either)')) {
      const range = new Range();
      range.selectNodeContents(words);
      const text = range.getBoundingClientRect();
      const room = (words.closest('.block') ?? figure).getBoundingClientRect();
      const over = Math.max(
        room.left - text.left,
        text.right - room.right,
        room.top - text.top,
        text.bottom - room.bottom,
      );
      if (text.width > 0 && over > 1) faults.add(`"${words.textContent}" is cut off`);
      if (words.matches('.lane span') && !/[ -]/.test(words.textContent) && range.getClientRects().length > 1)
        faults.add(`"${words.textContent}" is broken`);
    }
  }
  async function slide() {
    for (const slider of figure.querySelectorAll('.knobs input')) {
      for (const value of [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map((step) => +slider.min + ((slider.max - slider.min) * step) / 8)
        .concat(slider.value)) {
        slider.value = value;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await look();
      }
    }
  }
  await look();
  await slide();
  for (const button of figure.querySelectorAll('.knobs :is(.choice button, .switch)')) {
    button.click();
    await look();
    await slide();
  }
  for (const list of figure.querySelectorAll('.knobs select')) {
    for (let index = 0; index < list.length; index++) {
      list.selectedIndex = index;
      list.dispatchEvent(new Event('change', { bubbles: true }));
      await look();
    }
  }
  if (figure.querySelector('.knobs > *') && drawings.size < 2) faults.add('its controls change nothing');
  return [...faults].map((fault) => `${figure.dataset.view}: ${fault}`);
}

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  });

  for (const chapter of chapters) {
    test(`the figures of ${chapter} keep their height and their words at any setting`, async ({ page }) => {
      await page.goto(`chapters/${chapter}/`);
      await page.evaluate(() => document.querySelectorAll('live-cell').forEach((cell) => cell.remove()));
      await page.evaluate(() => document.fonts.ready);
      const faults = [];
      for (const figure of await page.locator('fl-instrument').all())
        faults.push(...(await figure.evaluate(sweep)));
      expect(faults).toEqual([]);
      await expectAccessible(page, 'fl-instrument');
    });
  }

  test('a figure follows a tap and the keys, plays, and prints as it stands', async ({ page }) => {
    await page.goto('chapters/fences/');
    const figure = page.locator('fl-instrument[data-view=frames-overlap]');
    await figure.evaluate((element) => element.load());
    const time = figure.getByRole('slider');
    const board = figure.locator('.board');
    const { width } = (await board.boundingBox())!;
    await board.tap({ position: { x: width * 0.75, y: 40 } });
    await expect.poll(async () => Math.abs(Number(await time.inputValue()) - 46.5)).toBeLessThanOrEqual(0.5);
    await time.press('Home');
    await time.press('ArrowRight');
    await expect(figure.locator('.marker')).toHaveText('1 ms');

    await figure.getByRole('button', { name: 'Play' }).tap();
    await expect.poll(async () => Number(await time.inputValue())).toBeGreaterThan(3);
    await figure.getByRole('button', { name: 'Pause' }).tap();
    await figure.getByRole('button', { name: '3', exact: true }).tap();
    await page.emulateMedia({ media: 'print' });
    await expect(figure.locator('.button:visible')).toHaveText(['3']);
    await expect(figure.locator('.readouts')).toContainText('27.8 ms');
  });
});
