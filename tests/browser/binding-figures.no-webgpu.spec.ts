import { plainPng } from '../support/pictures';
import { expect, expectAccessible, test } from './support';

async function openFigure(page, chapter, tag) {
  await page.goto(`chapters/${chapter}/`);
  const figure = page.locator(tag);
  await figure.scrollIntoViewIfNeeded();
  const { height } = await figure.boundingBox();
  await expect(figure).toHaveAttribute('data-state', 'ready', { timeout: 30_000 });
  expect((await figure.boundingBox()).height).toBeCloseTo(height);
  return figure;
}

test('the workbench keeps its views in step, and checks the shader', async ({ page }) => {
  const bench = await openFigure(page, 'root-signatures', 'signature-workbench');
  const hlsl = bench.getByLabel('signature.hlsl');
  const verdict = bench.getByLabel('Verdict');
  const budget = bench.locator('.signature-budget p');
  await expect(verdict).toContainText('Valid');

  await test.step('from the list', async () => {
    await bench.getByLabel('DWORDs of parameter 0').fill('62');
    await expect(hlsl).toContainText('num32BitConstants = 62');
    await expect(verdict).toContainText('costs 65 DWORDs');
    await bench.getByLabel('Kind of parameter 0').focus();
    await bench.getByLabel('Kind of parameter 0').selectOption('Root CBV');
    await expect(bench.getByLabel('Kind of parameter 0')).toBeFocused();
    await expect(budget).toHaveText('5 of 64 DWORDs');
  });

  await test.step('from the HLSL, keeping the last readable signature through a typo', async () => {
    await hlsl.fill('CBV(b0, flags = DATA_STATIC), UAV(u3)');
    await expect(bench.getByLabel('Register u of parameter 1')).toHaveValue('3');
    await expect(verdict).toContainText('uses albedo (t0), but nothing');
    await expectAccessible(page, 'signature-workbench');
    await hlsl.fill('CBV(b0, flags = DATA_STATIC), UAV(<b>');
    await expect(verdict).toContainText('found “<”');
    await expect(budget).toHaveText('4 of 64 DWORDs');
    await expect(bench.getByRole('button', { name: 'Copy' })).toBeDisabled();
  });

  await test.step('to version 1.0 and back', async () => {
    await bench.getByLabel('Version').selectOption('1.0');
    await expect(hlsl).toHaveText('CBV(b0, flags = DATA_STATIC), UAV(<b>');
    await bench.getByLabel('Space of parameter 1').fill('2');
    await expect(hlsl).toHaveText('CBV(b0),UAV(u3, space = 2)');
    await bench.getByLabel('Version').selectOption('1.1');
    await expect(hlsl).toContainText('DATA_STATIC');
    await bench.getByRole('button', { name: 'Bring it back' }).click();
    await expect(hlsl).toContainText('UAV(<b>');
  });

  await test.step('with buttons that keep their size, and a focus that stays in the list', async () => {
    const add = bench.getByLabel('Add a parameter');
    const { height } = await add.boundingBox();
    await bench.getByText('Root flags').click();
    expect((await add.boundingBox()).height).toBe(height);
    await bench.getByLabel('Remove parameter 1').press('Enter');
    await expect(bench.getByRole('group', { name: 'Parameters' })).toBeFocused();
  });

  await test.step('from the program, to the C++', async () => {
    await bench.getByRole('radio', { name: 'Program' }).check();
    await bench
      .getByLabel('description.ts')
      .fill('{ Version: 2, Desc_1_1: { pParameters: [{ ParameterType: D3D12_ROOT_PARAMETER_TYPE_UAV }] } }');
    await bench.getByRole('radio', { name: 'C++' }).check();
    await expect(bench.getByLabel('signature.cpp')).toContainText('InitAsUnorderedAccessView(0)');
  });

  await test.step('from the shader', async () => {
    await bench
      .getByLabel('shader.hlsl')
      .fill(
        'RWStructuredBuffer<uint> ones : register(u0); [numthreads(1, 1, 1)] void main() { ones[0] = 1; }',
      );
    await expect(verdict).toContainText('Valid');
    await expect(bench.getByLabel('Paths to the registers')).toContainText('u0 ones CS');
  });
});

test('the workbench keeps each example’s edits through a reload, until they are reset', async ({ page }) => {
  const bench = await openFigure(page, 'root-signatures', 'signature-workbench');
  const hlsl = bench.getByLabel('signature.hlsl');
  const example = bench.getByLabel('Example');
  const reset = bench.getByRole('button', { name: 'Reset' });
  await expect(reset).toBeDisabled();
  await bench.getByLabel('DWORDs of parameter 0').fill('9');
  await example.selectOption('A compute pass');
  await bench.getByLabel('shader.hlsl').fill('// 着色器');
  await bench.getByLabel('Version').selectOption('1.0');
  await example.selectOption('Start from nothing');
  await hlsl.fill('UAV(u3)');
  await hlsl.fill('UAV(u3), CBV(');

  await openFigure(page, 'root-signatures', 'signature-workbench');
  await expect(example.locator(':checked')).toHaveText('Start from nothing');
  await expect(hlsl).toHaveText('UAV(u3), CBV(');
  await expect(bench.getByLabel('Verdict')).toContainText('Expected');
  await expect(bench.getByLabel('Register u of parameter 0')).toHaveValue('3');
  await example.selectOption('A compute pass');
  await expect(bench.getByLabel('shader.hlsl')).toHaveText('// 着色器');
  await expect(hlsl).not.toContainText('DATA_STATIC');
  await bench.getByLabel('Version').selectOption('1.1');
  await expect(hlsl).toContainText('DATA_STATIC');

  await example.selectOption('A textured mesh');
  await reset.click();
  await expect(hlsl).toContainText('num32BitConstants = 4');
  await bench.getByRole('button', { name: 'Undo' }).click();
  await expect(hlsl).toContainText('num32BitConstants = 9');
  await reset.click();
  expect(await page.evaluate(() => localStorage.getItem('fenceline:workbench'))).not.toContain('mesh/');
});

test('the footprint figure follows its settings and a chosen image', async ({ page }) => {
  const figure = await openFigure(page, 'texture-upload', '[data-view=any-footprint]');
  const total = figure.getByRole('status');
  await expect(total).toContainText('42,084 bytes');
  await figure.getByLabel('Format').selectOption('BC7_UNORM');
  await figure.getByLabel('Width').fill('7');
  await expect(figure.getByRole('status')).toContainText('multiples of 4');
  await figure.getByLabel('Width').fill('8');
  await figure.getByLabel('Height').fill('8');
  await figure.getByLabel('Mips').fill('0');
  await expect(total).toContainText('1,552 bytes');
  await expectAccessible(page, '[data-view=any-footprint]');

  const choose = (buffer) =>
    figure.getByLabel('Choose or drop').setInputFiles({ name: 'é.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('no image'));
  await expect(figure.getByRole('status')).toContainText('é.png is not an image');
  await figure.getByLabel('Mips').fill('1');
  await expect(total).toContainText('bytes in all');
  await choose(plainPng(72, 12));
  await expect(figure.getByRole('row').nth(1)).toContainText('72 × 12');
});

test('the cbuffer figure keeps an edit through a change of example and a reload, until it is emptied', async ({
  page,
}) => {
  const figure = await openFigure(page, 'pipeline-state', 'fl-cbuffer-packing');
  const source = figure.getByRole('textbox');
  await source.fill('cbuffer Mine { float a; float4 b; };');
  await figure.getByRole('combobox').selectOption('Booleans');
  await expect(source).toHaveValue(/Options/);
  await page.goto('about:blank');
  await openFigure(page, 'pipeline-state', 'fl-cbuffer-packing');
  await expect(figure.getByRole('status')).toContainText('misreads b.');
  await source.clear();
  await source.blur();
  await expect(source).toHaveValue(/viewProjection/);
});

test('the cbuffer figure follows another tab, and says when it cannot save', async ({ page, context }) => {
  const figure = await openFigure(page, 'pipeline-state', 'fl-cbuffer-packing');
  const other = await openFigure(await context.newPage(), 'pipeline-state', 'fl-cbuffer-packing');
  await other.getByRole('textbox').fill('cbuffer Theirs { float a; };');
  await expect(figure.getByRole('textbox')).toHaveValue(/Theirs/);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await figure.getByRole('textbox').fill('cbuffer Mine { float a; };');
  await expect(figure.getByRole('alert')).toContainText('storage is full');
  const heard = page.evaluate(() => new Promise((resolve) => addEventListener('storage', resolve)));
  await other.getByRole('textbox').fill('cbuffer Later { float a; };');
  await heard;
  await expect(figure.getByRole('textbox'), 'an unsaved edit stays').toHaveValue(/Mine/);
});
