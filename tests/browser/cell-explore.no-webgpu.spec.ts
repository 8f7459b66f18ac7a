import { message, misuseSwitch, openCell, textOf, typeOver, WAIT } from './cell-support';
import { expect, expectAccessible, test } from './support';

const TWO_LOCKS = `const [a, b] = [new Mutex(), new Mutex()];
function take(first: Mutex, second: Mutex) {
  const round = 41 + 1;
  first.lock();
  second.lock();
  second.unlock();
  first.unlock();
}
const other = new Thread(take, b, a);
take(a, b);
other.join();
`;

test('“Find a race” says what a pass earned, tells a failure’s story and keeps it in a link', async ({
  page,
}) => {
  const cell = await openCell(page);
  await cell.getByRole('button', { name: 'Find a race' }).click();
  await expect(cell.getByText(/Passes every schedule/)).toBeVisible();
  await misuseSwitch(cell).click();
  await cell.getByRole('button', { name: 'Search again' }).click();
  await expect(cell.locator('.explore-story').first()).toContainText('allocator');
  await expect(cell).toHaveAttribute('data-status', 'ended');
  await cell.getByRole('button', { name: 'Link to this schedule' }).first().click();
  const link = await cell.getByRole('textbox', { name: 'Link' }).inputValue();

  await page.goto('about:blank');
  await openCell(page, link);
  await expect(cell.getByText('A shared schedule', { exact: true })).toBeVisible();
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
});

test('a long search shows its progress and can be cancelled', async ({ page }) => {
  const cell = await openCell(page);
  const busy = `const n = new Atomic(0);
    function count() { for (let i = 0; i < 9; i++) { for (let j = 0; j < 9000; j++); n.fetch_add(1); } }
    [1, 2, 3, 4].map(() => new Thread(count)).forEach((thread) => thread.join());`;
  await typeOver(cell, await textOf(cell), busy);
  // The search could end between two of Playwright's looks, so the page itself cancels at the first progress.
  await cell.evaluate((host) =>
    new MutationObserver(() => {
      if (!host.querySelector('progress[value]')) return;
      [...host.querySelectorAll('button')].find(({ textContent }) => textContent === 'Cancel')!.click();
    }).observe(host, { subtree: true, attributeFilter: ['value'] }),
  );
  await cell.getByRole('button', { name: 'Find a race' }).click();
  await expect(cell.getByText('Cancelled.')).toBeVisible();
});

test('a fault of a late frame is found, and its replay hurries there', async ({ page }) => {
  const cell = await openCell(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await typeOver(cell, WAIT, `  if (frame !== 150) ${WAIT}`);
  await cell.getByRole('button', { name: 'Find a race' }).click();
  await expect(cell.getByText('Found in frame 151 of a long run.')).toBeVisible();
  await expect(cell.locator('.explore-story').first()).toContainText('After earlier steps');
  await cell.getByRole('button', { name: 'Replay' }).first().click();
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeHidden();
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
});

test('the reader schedules a program of their own into a deadlock, and undoes it', async ({ page }) => {
  const cell = await openCell(page);
  await typeOver(cell, await textOf(cell), TWO_LOCKS);
  await cell.getByRole('button', { name: 'Be the scheduler' }).click();
  const cards = cell.locator('.explore-actor');
  const status = cell.locator('.explore-head').getByRole('status');
  await expect(status).toContainText('0 steps');
  for (let steps = 1; !(await status.textContent())!.includes('You broke it'); steps++) {
    // Each thread goes as far as its second lock.
    await cards.filter({ hasNotText: 'line 5' }).getByRole('button', { name: /^Step/ }).first().click();
    await expect(status).toContainText(`${steps} step`);
  }

  await expect(cell.getByRole('figure', { name: 'Who waits for whom' })).toContainText(
    /main waits for .* depends on take 1/,
  );
  await expect(cell.locator('.cm-pointed')).toHaveAttribute('data-actors', 'main, take 1');
  await expectAccessible(page, '[data-cell]');
  await cell.getByRole('button', { name: 'Undo' }).click();
  await expect(status).toContainText('Choose who moves next');
  await expect(cards.first()).toContainText('round = 42');
});
