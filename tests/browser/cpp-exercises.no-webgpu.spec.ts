import { audit, check, download, press, stockExercise, type } from './course';
import { expect, test } from './support';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'block' });

test('an exercise in C++ is assigned, solved and graded, and waits where there is no compiler', async ({
  page,
  context,
}) => {
  test.slow();
  const { title, solution } = await stockExercise(page, 'right-on-paper');
  await page.goto('teach/');
  await page.getByRole('checkbox', { name: title }).check();
  await page.getByLabel('Title, as in').fill('Lab 1');
  await press(page, 'Create the link and files');
  const teacher = await download(page, 'Download the teacher’s copy');

  await page.goto(await page.getByLabel('Link for students').inputValue());
  await page.locator('.start').click();
  await type(page, solution.replace('auto& slot', 'Slit& slot'));
  await check(page, /^Not yet/);
  await expect(page.locator('[data-check=safe]')).toContainText(/Line 25: .*Slit/);
  await type(page, solution);
  await check(page, 'Solved.');
  await audit(page);
  await page.getByLabel('Student id').fill('101');
  const handIn = await download(page, 'Download my hand-in');

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await context.route('**/cpp/*.bin', (route) => route.fulfill({ body: '' }));
  await page.goto('teach/grade/');
  await page.getByLabel('Choose files').setInputFiles([teacher, handIn]);
  await expect(page.locator('[data-name=counts]')).toContainText(/1 needs? review/i);
  await context.unroute('**/cpp/*.bin');
  await press(page, 'Judge what is left');
  await expect(page.locator('[data-name=counts]')).toHaveText('1 graded.', { timeout: 60_000 });
  await expect(page.locator('[data-student="101"]')).toContainText('10');
});
