import { readFileSync } from 'node:fs';
import {
  chooseFromMenu,
  message,
  misuseSwitch,
  openCell,
  readyCell,
  textOf,
  typeOver,
  WAIT,
} from './cell-support';
import { expect, expectAccessible, test } from './support';

const SYNC = 'COMMAND_ALLOCATOR_SYNC';

test('without WebGPU a misuse shows its diff, message, collision and stored picture', async ({ page }) => {
  const cell = await openCell(page);
  await expect(cell.getByText('Stored picture of the stock program')).toBeVisible();
  const stock = await cell.locator('img').getAttribute('src');
  await misuseSwitch(cell).press('Space');
  await expect(cell.getByText(/Stored picture of the misuse/)).toBeVisible();
  await expect(cell.locator('img')).not.toHaveAttribute('src', stock!);
  await expect(cell.locator('.cm-removed')).toHaveAttribute('data-text', WAIT.trimEnd());
  await expect(cell.locator('.cm-error-line').first()).toContainText('allocator.Reset()');
  await expect(message(cell, SYNC).getByRole('link').first()).toHaveAttribute(
    'href',
    /rules\/command-allocator-sync\/$/,
  );
  await expect(cell.getByRole('group', { name: 'Allocator memory' })).toContainText(
    /expected frame \d+.*found frame/,
  );

  await message(cell, SYNC).getByRole('button', { name: 'on the timeline' }).click();
  await expect(cell.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect(cell.locator('[data-view="timeline"] .flag').first()).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, '[data-cell]');

  const saved = page.waitForEvent('download');
  await chooseFromMenu(cell, 'Save the timeline as SVG');
  expect(readFileSync(await (await saved).path(), 'utf8')).toMatch(/<svg[^>]*xmlns[^]*fill="rgb[^]*>queue</);
});

test('time is paused, stepped and scrubbed by keyboard, and told in words', async ({ page }) => {
  const cell = await openCell(page);
  const time = cell.getByRole('slider', { name: 'Time' });
  const now = async () => parseFloat((await time.getAttribute('aria-valuetext'))!);
  await expect(cell.getByText(/a sample/)).toBeVisible();
  await cell.getByRole('button', { name: 'Pause' }).press('Enter');
  await time.press('Home');
  const oldest = await now();
  await cell.getByRole('button', { name: 'Step', exact: true }).press('Enter');
  expect(await now()).toBeGreaterThan(oldest);
  await expect(time).toHaveAttribute('aria-valuetext', /main .*\. queue .*\./);
  await time.press('End');
  const present = await now();
  await cell.getByRole('button', { name: 'Step', exact: true }).press('Enter');
  await expect.poll(now).toBeGreaterThan(present);
});

test('errors and runaway programs show at their line, and the cell recovers', async ({ page }) => {
  const cell = await openCell(page);
  let last = 'list.Close();';
  for (const [line, rule] of [
    ['list.Close(;', 'SYNTAX_ERROR'],
    ['list.Shut();', 'RUNTIME_ERROR'],
    ['for (;;) {}', 'STEP_LIMIT'],
    ['for (const all = []; ; ) all.push(new Uint8Array(1e6));', 'MEMORY_LIMIT'],
  ]) {
    await typeOver(cell, last, (last = line));
    await expect(message(cell, rule)).toContainText('line 7');
  }
  await chooseFromMenu(cell, 'Rerun as you type');
  await typeOver(cell, last, 'list.Close(); console.log("<b>fine</b>");');
  await expect(cell.getByText('Your edits have not been run')).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(cell.locator('.cell-log')).toHaveText('<b>fine</b>');
  await expect(cell.getByText('No messages')).toBeVisible();
});

test('the editor completes and explains Direct3D calls', async ({ page }) => {
  const cell = await openCell(page);
  await cell.locator('.cm-line span', { hasText: 'ExecuteCommandLists' }).hover();
  await expect(page.locator('.cm-tooltip-hover')).toContainText('ExecuteCommandLists(');
  await typeOver(cell, 'list.Close();', 'fence');
  await page.keyboard.type('.GetC');
  await expect(page.getByRole('option', { name: 'GetCompletedValue' })).toBeVisible();
});

test('edits are saved, follow between tabs, and come back after a reset', async ({ page, context }) => {
  const cell = await openCell(page);
  const other = await openCell(await context.newPage());
  await typeOver(cell, 'const type', '// 围栏\nconst type');
  await expect.poll(() => textOf(other)).toContain('围栏');
  await expect(other.getByText(/edited in another tab/)).toBeVisible();
  await other.page().close();

  await page.reload();
  await readyCell(page);
  expect(await textOf(cell)).toContain('围栏');
  await cell.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(cell.getByText('edited', { exact: true })).toBeHidden();
  await cell.getByRole('button', { name: 'Undo' }).click();
  await expect(cell.locator('.cm-content').first()).toContainText('围栏');

  await typeOver(cell, WAIT, '  Sleep(1);\n');
  await misuseSwitch(cell).click();
  await cell.getByRole('button', { name: 'Reset and apply' }).click();
  await expect(misuseSwitch(cell)).toBeChecked();
  await cell.getByRole('button', { name: 'Undo' }).click();
  expect(await textOf(cell)).toContain('Sleep(1)');
});

test('a link holds the edits and leaves the opener’s own alone; a damaged one says so', async ({ page }) => {
  const cell = await openCell(page);
  await typeOver(cell, 'const type', '// theirs\nconst type');
  await misuseSwitch(cell).click();
  await chooseFromMenu(cell, 'Share a link');
  const link = await cell.getByRole('textbox', { name: 'Link' }).inputValue();
  await typeOver(cell, 'theirs', 'mine');
  await misuseSwitch(cell).click();

  await page.goto('about:blank');
  await openCell(page, link);
  await expect(message(cell, SYNC)).toBeVisible();
  await typeOver(cell, 'theirs', 'theirs, changed');
  await cell.getByRole('button', { name: 'Back to mine' }).click();
  expect(await textOf(cell)).toContain('// mine');
  await chooseFromMenu(cell, /^Open the shared version/);
  await expect.poll(() => textOf(cell)).toContain('theirs, changed');

  await page.goto(`${link.split('#')[0]}#a-section`);
  await page.reload();
  await readyCell(page);
  expect(await textOf(cell), 'after a section link and a reload').toContain('theirs, changed');
  await cell.getByRole('button', { name: 'Back to mine' }).click();
  await page.goto(link);
  await expect.poll(() => textOf(cell), 'on opening the link again').toContain('theirs, changed');
  await cell.getByRole('button', { name: 'Back to mine' }).click();

  await page.goto(link.slice(0, -9));
  await expect(cell.getByText(/damaged or cut short.*your own version/)).toBeVisible();
  expect(await page.evaluate(() => localStorage['fenceline:cell:first-break'])).toContain('// mine');
  await cell.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(cell.getByText(/damaged or cut short/)).toBeHidden();
  await page.reload();
  await expect(cell.getByText(/damaged or cut short.*the book’s version/)).toBeVisible();
});

test('reset brings back the GPU’s speed and the debug layer, in the run as on the controls', async ({
  page,
}) => {
  const cell = await openCell(page);
  const [speed, layer] = [
    cell.getByRole('slider', { name: 'GPU speed' }),
    cell.getByRole('switch', { name: 'Debug layer' }),
  ];
  await misuseSwitch(cell).click();
  await speed.press('End');
  await layer.click();
  await cell.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(speed).toHaveAttribute('aria-valuetext', '1×');
  await expect(cell.getByText('No messages')).toBeVisible();
  await expect(cell.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(speed).toHaveAttribute('aria-valuetext', '8×');
  await expect(layer).not.toBeChecked();
});

test('a chapter’s cell runs with no editor, which takes the listing’s place line for line', async ({
  page,
}) => {
  const cell = await openCell(page, 'chapters/command-allocators/');
  const rows = () =>
    cell.locator('[role="tabpanel"]:visible').evaluate((panel) => {
      const { top, bottom } = panel.getBoundingClientRect();
      return [...panel.querySelectorAll('.cm-line')]
        .map((line) => [line.textContent, line.getBoundingClientRect()])
        .filter(([, box]) => box.top >= top - 1 && box.bottom <= bottom)
        .map(([text, box]) => [text, Math.round((box.top - top) / 3), Math.round(box.left)]);
    });
  await expect(cell.locator('.cm-editor')).toHaveCount(0);
  const listed = await rows();
  expect(listed.length).toBeGreaterThan(8);
  await cell.locator('.cell-title').hover();
  await expect(cell.locator('.cm-editor:visible')).toHaveCount(1);
  await expect.poll(rows).toEqual(listed);
});

test('full storage is reported, and the edits stay', async ({ page }) => {
  const cell = await openCell(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Full enough for this size.
      }
    }
  });
  await typeOver(cell, 'const type', '// kept\nconst type');
  await expect(cell.getByText(/storage is full/)).toBeVisible();
  expect(await textOf(cell)).toContain('// kept');
});

test('a lecture steps through prepared states by clicker, and gives the lecturer’s edits back', async ({
  page,
}) => {
  const cell = await openCell(page);
  await typeOver(cell, 'const type', '// notes\nconst type');
  await chooseFromMenu(cell, 'Lecture');
  await expect(cell.getByRole('img', { name: /QR code/ })).toHaveAttribute(
    'data-link',
    /#cell=first-break&state=/,
  );
  await page.keyboard.press('PageDown');
  await cell.evaluate(({ live }) => void live.notify('A notice.'));
  const [notice, bar] = await Promise.all(
    ['.cell-notice', '.lecture-bar'].map((part) => cell.locator(part).last().boundingBox()),
  );
  expect(notice!.y + notice!.height, 'a notice leaves the caption clear').toBeLessThanOrEqual(bar!.y);
  await page.keyboard.press('PageDown');
  await expect(cell.getByText(/^2 of 3/)).toBeVisible();
  await expect(message(cell, SYNC)).toBeVisible();
  await typeOver(cell, 'const type', 'const type /* live */');
  await page.keyboard.press('Escape');
  await expect(cell.locator('.lecture-bar')).toBeHidden();
  await expect(misuseSwitch(cell)).not.toBeChecked();
  expect(await textOf(cell)).toContain('// notes');
  await cell.getByRole('button', { name: 'Keep it' }).click();
  expect(await textOf(cell)).toContain('/* live */');
});

test('undoing after a lecture takes back the lecturer’s own last edit, and brings in no step', async ({
  page,
}) => {
  const cell = await openCell(page);
  const stock = await textOf(cell);
  await typeOver(cell, 'const type', '// notes\nconst type');
  await chooseFromMenu(cell, 'Lecture');
  await cell.getByRole('button', { name: 'Next' }).click({ clickCount: 2 });
  await expect(misuseSwitch(cell)).toBeChecked();
  await cell.getByRole('button', { name: 'End the lecture' }).click();
  await expect(cell.locator('.cm-content:visible')).toContainText('// notes');
  await cell.locator('.cm-content:visible').press('Control+z');
  expect(await textOf(cell)).toBe(stock);
});

test('after another tab has typed a word, undo takes back all of it', async ({ page, context }) => {
  const [cell, other] = [await openCell(page), await openCell(await context.newPage())];
  await typeOver(cell, 'const type', '// here\nconst type');
  await expect.poll(() => textOf(other)).toContain('// here');
  await typeOver(other, 'here', '');
  await other.page().keyboard.type('there', { delay: 30 });
  await expect.poll(() => textOf(cell)).toContain('// there');
  await cell.getByRole('button', { name: 'Undo' }).click();
  expect(await textOf(cell)).toContain('// here');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: 'reduce' });

  test('the cell stacks, starts paused for reduced motion, and breaks at a tap', async ({ page }) => {
    const cell = await openCell(page, './');
    await expect(cell.getByRole('button', { name: 'Play' })).toBeVisible();
    await misuseSwitch(cell).tap();
    await expect(message(cell, SYNC)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
