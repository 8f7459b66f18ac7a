// One exercise of each kind: a wrong try, a hint, a reload, and then the right answer.
import type { Page } from '@playwright/test';
import { audit, check, download, editor, press, stockExercise, type, verdict } from './course';
import { expect, test } from './support';

// Cells then draw a few frames and stop, which leaves a software GPU free for the checks.
test.use({ reducedMotion: 'reduce' });

async function hintAndReload(page: Page) {
  await press(page, /^Hint 1 of/);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveText([/\w/]);
  await expect(page.locator('.progress-badge')).toHaveText('Started');
}

async function expectSolved(page: Page) {
  await expect(page.locator('.progress-badge')).toHaveText('Solved');
  await audit(page, '.workspace');
}

for (const [kind, id, [right, wrong], told] of [
  [
    'program',
    'wait-before-reset',
    ['queue.Signal', 'fence.Signal(frame); //'],
    /COMMAND_ALLOCATOR_SYNC Line \d+/,
  ],
  [
    'root signature',
    'small-root-signature',
    ['StaticSampler(s0)', 'DescriptorTable(Sampler(s0))'],
    /= 8 DWORDs/,
  ],
  ['layout', 'pack-a-light', ['float range;', 'float2 range;'], /must still have the member float range/],
  ['shader', 'schlick-fresnel', ['(1 - f0) * ', '0.5 * '], /Expected\(1, 1, 1\)Yours\(0.54/],
] as const) {
  test(`a ${kind} is solved`, async ({ page }) => {
    const { solution } = await stockExercise(page, id);
    await page.goto(`exercises/${id}/`);
    await type(page, solution.replace(right, wrong));
    await check(page, /^Not yet/);
    await expect(page.locator('.results')).toContainText(told);
    if (kind === 'shader') await expect(page.getByRole('img', { name: /picture$/ })).toHaveCount(3);
    if (kind === 'program') {
      await expect(page.locator('.check-story')).toContainText('resets allocator');
      await expect(page.locator('live-cell')).toContainText('COMMAND_ALLOCATOR_SYNC');
    }

    await hintAndReload(page);
    await expect(editor(page)).toContainText(wrong.trim());
    await type(page, solution);
    await check(page, 'Solved.');
    await expectSolved(page);

    await press(page, 'History');
    await page.locator('.history summary', { hasText: 'Checked:' }).click();
    await press(page, 'Restore this version');
    await expect(editor(page)).toContainText(wrong.trim());
  });
}

test('a program is broken by choosing a schedule', async ({ page }) => {
  const step = async (actor: string, steps: number) => {
    await page.getByRole('button', { name: `Step ${actor}` }).click();
    await expect(page.locator('.explore-head')).toContainText(`${steps} step`);
  };
  await page.goto('exercises/lock-order/');
  await step('main', 1);
  await check(page, /^Not yet/);
  await expect(page.locator('.results')).toContainText('has not gone wrong yet');
  await hintAndReload(page);
  await expect(page.locator('.explore-head')).toContainText('1 step');
  await step('printStatistics', 2);
  await expect(verdict(page)).toHaveText('Solved.');
  await expectSolved(page);
});

test('a value is predicted', async ({ page }) => {
  await page.goto('exercises/row-pitch/');
  await page.getByLabel('What is the row pitch?').fill('400');
  await page.getByLabel('The image is sheared').check();
  await check(page, 'Not yet: 1 of 3 checks passed.');
  await expect(page.locator('.results')).toContainText('The pitch is aligned.');
  await hintAndReload(page);
  await expect(page.getByLabel('What is the row pitch?')).toHaveValue('400');
  await page.getByLabel('What is the row pitch?').fill('512');
  await page.getByLabel('How many bytes').fill('25,488');
  await check(page, 'Solved.');
  await expectSolved(page);
});

test('a written answer is marked against the rubric, and the catalogue shows it', async ({ page }) => {
  await page.goto('exercises/why-allocators-wait/');
  await page.getByLabel('Your answer').fill('The list is faster.');
  await hintAndReload(page);
  await expect(page.getByLabel('Your answer')).toHaveValue('The list is faster.');
  await page.getByLabel('Your answer').fill('The GPU reads the allocator later, so wait on a fence.');
  await press(page, 'Model answer');
  await expect(page.getByRole('checkbox')).toHaveCount(3);
  for (const line of await page.getByRole('checkbox').all()) await line.check();
  await expectSolved(page);

  await page.goto('exercises/');
  await page.getByRole('combobox', { name: 'Progress' }).selectOption('Solved');
  await expect(page.locator('.catalogue li:visible')).toHaveText([/Why the list is free/]);
});

test('an image loaded into a cell travels in the export, and the cell follows its import', async ({
  page,
}) => {
  await page.goto('chapters/texture-upload/');
  const cell = page.locator('[data-cell="flat-copy"]');
  const expectLoaded = async (names: string[]) => {
    await cell.scrollIntoViewIfNeeded();
    await expect(cell).toHaveAttribute('data-status');
    const loaded = () =>
      cell.evaluate(({ live }) =>
        Object.values<File[]>(live.store.version.setup.loaded)
          .flat()
          .map(({ name }) => name),
      );
    await expect.poll(loaded).toEqual(names);
  };
  await expectLoaded([]);
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 32, height: 32 } });
  await cell.locator('input[type=file]').setInputFiles({ name: 'mine.png', mimeType: 'image/png', buffer });
  await page.locator('.your-work').scrollIntoViewIfNeeded();
  await expect(page.locator('.your-work')).toContainText('not in any file yet');
  const backup = await download(page, 'Export my work');
  await press(cell, 'Reset');
  await expectLoaded([]);
  await page.getByLabel('Import').setInputFiles(backup);
  await expect(page.locator('[data-outcome=added]')).toContainText('Files loaded into the cell');
  await expectLoaded(['mine.png']);
});
