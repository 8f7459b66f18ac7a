import { expect, expectAccessible, test } from './support';

test('without WebGPU, the figures show the book’s BRDF and say so', async ({ page }) => {
  await page.goto('chapters/cook-torrance/#is-it-physical');
  const checks = page.locator('[data-view=checks]');
  await checks.scrollIntoViewIfNeeded();
  await expect(checks.getByRole('status')).toContainText('With WebGPU');
  await expect(checks).toContainText('from 31% to 100%');
  await checks.getByRole('button', { name: 'Compensated' }).click();
  await expect(checks).toContainText('returns 100% of the light');
});

test('the quiz shows a picture, takes a wrong try, and explains the right one', async ({ page }) => {
  await page.goto('chapters/pbr-renderer/#a-gallery-of-bugs');
  const quiz = page.getByRole('group', { name: 'Name the bug' });
  await quiz.scrollIntoViewIfNeeded();
  await expect(quiz).toHaveAttribute('data-state', 'ready');
  const picture = quiz.locator('.broken:visible');
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
  const first = await picture.getAttribute('src');

  await quiz.locator('.options button:visible:not([data-right])').first().click();
  await expect(quiz.getByRole('status')).toContainText('Not that one');
  await expect(quiz.locator('.why:visible')).toHaveCount(0);
  await quiz.locator('[data-right]:visible').click();
  await expect(quiz.getByRole('status')).toContainText('0 of 1 at the first try');
  await expect(quiz.locator('.why:visible')).toHaveCount(1);
  await expectAccessible(page, 'fl-bug-quiz');

  await quiz.getByRole('button', { name: 'Next picture' }).click();
  await expect(picture).not.toHaveAttribute('src', first!);
  await quiz.locator('[data-right]:visible').click();
  await expect(quiz.getByRole('status')).toContainText('1 of 2 at the first try');
});

test('a control that is moved before the figure’s script has come keeps its place', async ({ page }) => {
  const { promise: moved, resolve } = Promise.withResolvers<void>();
  await page.route('**/beam.*.js', (route) => moved.then(() => route.continue()));
  await page.goto('chapters/cook-torrance/', { waitUntil: 'domcontentloaded' });
  const beam = page.locator('[data-view=beam]');
  await beam.scrollIntoViewIfNeeded();
  await beam.getByRole('slider').fill('0');
  await expect(beam).not.toHaveAttribute('data-state');
  resolve();
  await expect(beam).toContainText('Irradiance: × 1.00');
});
