import { message, misuseSwitch, openCell, typeOver } from './cell-support';
import { expect, test } from './support';

const PARSERS = /\/compile-program\./;

test('a cell runs without the parsers, and fetches them once the reader reaches for it', async ({
  page,
  context,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  const cell = await openCell(page, 'chapters/fences/');
  await expect(cell).toHaveAttribute('data-status', 'running');
  expect(asked.filter((url) => PARSERS.test(url))).toEqual([]);
  await cell.hover();
  await expect.poll(() => asked.some((url) => PARSERS.test(url))).toBe(true);
});

test('a cell whose precompiled program cannot be had compiles its own', async ({ page, context }) => {
  let refused = 0;
  await context.route('**/programs/*.json', (route) => (refused++, route.fulfill({ status: 404 })));
  const cell = await openCell(page, './');
  await expect(cell).toHaveAttribute('data-status', 'running');
  expect(refused).toBeGreaterThan(0);
  await misuseSwitch(cell).click();
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
});

test('a shader that the cell does not list is found as soon as an edit includes it', async ({ page }) => {
  const cell = await openCell(page);
  await cell.getByRole('tab', { name: 'scene.hlsl' }).click();
  await typeOver(cell, 'cbuffer', 'float3 dimmed(float3 c) { return reinhard(c); }\ncbuffer');
  await expect(message(cell, 'SHADER_ERROR')).toContainText('reinhard');
  await typeOver(cell, 'float3 dimmed', '#include "light/display.hlsl"\nfloat3 dimmed');
  await expect(message(cell, 'SHADER_ERROR')).toBeHidden();
  await expect(cell).toHaveAttribute('data-status', 'running');
});
