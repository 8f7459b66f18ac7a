// The editor under an input method, a finger and the keyboard alone, and on paper.
import { openCell, textOf, typeOver } from './cell-support';
import { expect, test } from './support';

test.use({ reducedMotion: 'reduce' });

test('an input method composes a comment, though the program reruns and fails meanwhile', async ({
  page,
}) => {
  const cell = await openCell(page);
  const cdp = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await typeOver(cell, 'list.Close();', 'list.Shut(); // ');
  await compose('wei');
  await expect(cell.locator('.cm-error-line')).toContainText('// wei');
  await compose("wei'lan");
  await cdp.send('Input.insertText', { text: '围栏' });
  await expect.poll(() => textOf(cell)).toContain('list.Shut(); // 围栏\n');
});

test('Tab passes through a cell and changes nothing, until the reader types', async ({ page }) => {
  const cell = await openCell(page);
  const stock = await textOf(cell);
  await expect(cell.locator('.cm-content').first()).toBeVisible();
  const controls = cell.locator(':is(button, input, summary, .cm-content):not([tabindex="-1"]):visible');
  await controls.evaluateAll((all) => {
    for (const control of all) control.addEventListener('focus', () => (control.dataset.reached = ''));
  });
  for (let presses = 2 * (await controls.count()); presses > 0; presses--) await page.keyboard.press('Tab');
  await expect(controls.and(page.locator(':not([data-reached])'))).toHaveText([]);
  expect(await textOf(cell)).toBe(stock);

  await typeOver(cell, 'list.Close();', 'list.Close(); // here');
  await page.keyboard.press('Tab');
  expect(await textOf(cell)).toContain('\n  list.Close(); // here');
  await expect(cell.locator('[data-holds-tab]')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(cell.locator('.cm-focused')).toHaveCount(0);
});

for (const width of [1360, 360]) {
  test(`at ${width} px messages do not push the line being typed out of sight`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    const cell = await openCell(page, 'embed/early-reset/');
    await typeOver(cell, 'list.Close();', `${'\n'.repeat(40)}list.Close();`);
    await page.keyboard.type(' // last');
    const line = cell.locator('.cm-line', { hasText: '// last' });
    await expect(line).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press('Home');
    await page.keyboard.type('nothing');
    await expect(cell.locator('[data-rule="RUNTIME_ERROR"]')).toBeAttached();
    await expect(line).toBeInViewport({ ratio: 0.9 });
  });
}

test('on paper the editor wraps its lines and hides none', async ({ page }) => {
  const cell = await openCell(page);
  await typeOver(cell, 'list.Close();', `list.Close(); // ${'long '.repeat(90)}${'\n'.repeat(40)}`);
  await page.emulateMedia({ media: 'print' });
  const clipping = await cell
    .locator('.cell-panels, [role="tabpanel"]:visible, .cm-scroller:visible')
    .evaluateAll((all) =>
      all.map((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    );
  expect(clipping.flat()).toEqual(Array(6).fill(0));
});

test('a chapter that was never scrolled prints its last timeline, and no empty frame', async ({ page }) => {
  await page.goto('chapters/fences/');
  await page.emulateMedia({ media: 'print' });
  const cell = page.locator('[data-cell="shutdown"]');
  await expect(cell).not.toHaveAttribute('data-state');
  await expect(cell.locator('svg:visible .span.execute').first()).toBeVisible();
  await expect(cell.locator('.cell-paper [data-mark="−"]').first()).toBeVisible();
  await expect(cell.locator('.cell-views')).toBeHidden();
});

for (const width of [1360, 360]) {
  test(`at ${width} px the editor opens on a whole line, with its diff in view and no line cut off`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 1400 });
    const cell = await openCell(page, 'embed/collision/');
    await cell.getByRole('group', { name: 'Show' }).getByRole('button', { name: 'Code' }).click();
    await expect(cell.locator('.cm-error-line').first()).toBeInViewport({ ratio: 0.9 });
    await expect(cell.locator('.cm-removed')).toBeInViewport({ ratio: 0.9 });
    const cuts = () =>
      cell.locator('.cm-scroller:visible').evaluate((scroller) => {
        const { top } = scroller.getBoundingClientRect();
        const lines = Array.from(scroller.querySelectorAll('.cm-line'), (line) =>
          line.getBoundingClientRect(),
        );
        const halved = lines.filter((line) => line.top < top - 1 && line.bottom > top + 1);
        return [halved.length, scroller.scrollWidth - scroller.clientWidth];
      });
    await expect.poll(cuts).toEqual([0, 0]);
  });
}

test.describe('under a finger', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('a tap places the caret, and a tap on the timeline sets the time', async ({ page }) => {
    const cell = await openCell(page);
    const time = cell.getByRole('slider', { name: 'Time' });
    const before = await time.inputValue();
    await cell.locator('[data-view="timeline"] svg').tap();
    await expect(time).not.toHaveValue(before);

    await cell
      .locator('.cm-line', { hasText: 'list.Close();' })
      .first()
      .tap({ position: { x: 280, y: 8 } });
    await page.keyboard.insertText(' // tapped');
    await expect.poll(() => textOf(cell)).toContain('list.Close(); // tapped');
  });
});

test('a shader’s sliders, which arrive late, are not hidden by the picture', async ({ page }) => {
  const cell = await openCell(page, 'playground/');
  await cell.locator('.shader-controls').getByRole('slider').first().click();
});
