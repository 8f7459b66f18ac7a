import { globSync, statSync } from 'node:fs';
import { openZip, writeZip } from '../../src/project/zip';
import { sources, vcxproj } from '../cpp/projects';
import { DIST } from './built-site';
import { message, misuseSwitch, openCell, readyCell, textOf, typeOver } from './cell-support';
import { download, press } from './course';
import { COMPILED, EMBEDDED, expectLog, PLAYGROUND, watchKit } from './cpp-support';
import { add, addFiles, blocks, retype } from './notebook-support';
import { expect, expectAccessible, test } from './support';

test.describe.configure({ timeout: 180_000 });

const verdict = (cell) => cell.locator('.cell-verdict');
const marked = (cell, kind: string) => cell.locator(`.cm-${kind}-line:visible`);

test('no file of the site is over 25 MB', () => {
  const files = globSync(`${DIST}/**/*`);
  expect(files.filter((path) => /cpp.clang-\w+\.bin$/.test(path))).toHaveLength(1);
  expect(files.filter((path) => statSync(path).size > 25e6)).toEqual([]);
});

test('a stock cell runs, breaks, is searched and has its shader edited with no compiler', async ({
  page,
  context,
}) => {
  const fetched = watchKit(context);
  const cell = await openCell(page, EMBEDDED);
  await expect(cell).toHaveAttribute('data-status', 'running');
  await expect(cell.locator('.syntax-keyword:visible', { hasText: 'nullptr' }).first()).toBeVisible();
  await expectAccessible(page);

  await misuseSwitch(cell).click();
  await message(cell, 'COMMAND_ALLOCATOR_SYNC')
    .getByText(/^frame-loop\.cpp:\d+$/)
    .first()
    .click();
  await expect(marked(cell, 'error').first()).toContainText('allocator->Reset()');
  await press(cell, 'Find a race');
  await expect(cell.locator('.explore-story').first()).toContainText(/frame-loop\.cpp:\d+/);

  await misuseSwitch(cell).click();
  await expect(verdict(cell)).not.toContainText('error');
  const runs = await cell.evaluate(({ live }) => live.state.count.value);
  await cell.getByRole('tab', { name: 'scene.hlsl' }).click();
  await typeOver(cell, '\n', '\n// Edited\n');
  await expect
    .poll(() => cell.evaluate(({ live }) => live.state.texts.value['scene.hlsl']))
    .toContain('Edited');
  expect(await cell.evaluate(({ live }) => live.state.count.value)).toBe(runs);
  expect(fetched).toEqual([]);
});

test('an edit fetches the compiler once, and shows what it says at its lines', async ({ page, context }) => {
  const fetched = watchKit(context);
  let cell = await openCell(page, PLAYGROUND);
  const { promise: seen, resolve: letThrough } = Promise.withResolvers<void>();
  await context.route('**/cpp/clang-*', (route) => seen.then(() => route.continue()));
  await typeOver(cell, 'present(queue.Get());', 'present(queu.Get());\n        frame == 1;');
  await expect(verdict(cell)).toContainText(/Fetching the C\+\+ compiler \(\d\d MB/);
  await expect(cell.getByRole('progressbar', { name: 'Download' })).toBeVisible();
  await expect(cell, 'the last run goes on').toHaveAttribute('data-status', 'running');
  letThrough();
  await expect(cell.locator('.cm-lintRange-error')).toHaveText(['queu'], COMPILED);
  await expect(cell).toHaveAttribute('data-status', 'failed');

  await typeOver(cell, 'queu.Get());\n', 'queue.Get());\n        ');
  await page.keyboard.type('fence->GetCo');
  await expect(cell.locator('.cm-help')).toContainText('UINT64 ID3D12Fence::GetCompletedValue()');
  await cell.getByRole('option', { name: 'GetCompletedValue' }).click();
  await page.keyboard.insertText('(); puts("edited");\n');
  await expectLog(cell, 'edited');
  await expect(marked(cell, 'warning')).toContainText('frame == 1');
  await expect(cell.locator('.cell-message')).toContainText(['Compiler warning']);
  expect(fetched.toSorted()).toEqual(['binaryen', 'clang', 'cpp20', 'system']);

  await page.reload();
  cell = await readyCell(page);
  await expectLog(cell, 'edited');
  expect(fetched).toHaveLength(4);
});

for (const [lack, reason] of [
  ['memory', 'too little memory'],
  ['a connection', 'Check your connection'],
])
  test(`without ${lack} the cell says why it cannot compile, and the stock program still runs`, async ({
    page,
    context,
  }) => {
    if (lack === 'memory')
      await page.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 1 }));
    else await context.route('**/cpp/*.bin', (route) => route.abort());
    const cell = await openCell(page, EMBEDDED);
    await typeOver(cell, 'int main()', 'int main() // Mine');
    await expect(cell.locator('[data-topic=stopped]')).toContainText(reason);
    await expect(verdict(cell)).toContainText('Your edits have not been run');
    expect(await textOf(cell)).toContain('// Mine');
    await press(cell, 'Reset');
    await misuseSwitch(cell).click();
    await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
    await expect(cell.locator('[data-topic=stopped]')).toBeHidden();
  });

const RING = `#include "Ring.h"

void Draw(ID3D12CommandQueue* queue, ID3D12CommandAllocator* allocator, ID3D12GraphicsCommandList* list, UINT64 frame)
{
    allocator->Reset();
    list->Reset(allocator, nullptr);
    book::drawScene(list, frame);
    list->Close();
    ID3D12CommandList* lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
}
`;
const GAME = `#include "../Common/Ring.h"
#include <fstream>
#include <iostream>
int main()
{
    std::string word;
    std::ifstream("Data/level.dat") >> word;
    std::cout << word << std::endl;
    auto device = book::createDevice();
    const D3D12_COMMAND_QUEUE_DESC desc = {};
    book::ComPtr<ID3D12CommandQueue> queue;
    book::ComPtr<ID3D12CommandAllocator> allocator;
    book::ComPtr<ID3D12GraphicsCommandList> list;
    device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue));
    device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&allocator));
    device->CreateCommandList(0, desc.Type, allocator.Get(), nullptr, IID_PPV_ARGS(&list));
    list->Close();
    for (UINT64 frame = 1; book::running(); frame++) {
        Draw(queue.Get(), allocator.Get(), list.Get(), frame);
        book::present(queue.Get());
    }
}
`;

test('a zip of several projects gives the chosen one, whose faults lead to their own files', async ({
  page,
}) => {
  const cell = await openCell(page, 'playground/frame-loop/');
  const zip = await writeZip(
    Object.entries({
      'Course/Game/Game.vcxproj': vcxproj(sources('Game.cpp', '..\\Common\\Ring.cpp')),
      'Course/Game/Game.cpp': GAME,
      'Course/Game/Data/level.dat': 'labyrinth',
      'Course/Game/x64/Debug/Game.obj': '\0',
      'Course/Common/Ring.cpp': RING,
      'Course/Common/Ring.h': `#include <book.h>\n${RING.split('\n')[2]};\n`,
      'Course/Editor/Editor.vcxproj': vcxproj(sources('Editor.cpp')),
      'Course/Editor/Editor.cpp': 'int main() {}',
    }),
  );
  await addFiles(cell, { 'course.zip': Buffer.from(await zip.arrayBuffer()) });
  await cell.getByLabel('Project', { exact: true }).selectOption('Game/Game.vcxproj');
  await press(cell, 'Open');
  await expectLog(cell, 'labyrinth');
  expect(await cell.evaluate(({ live }) => Object.keys(live.texts).sort())).toEqual([
    ...['Common/Ring.cpp', 'Common/Ring.h'],
    ...['Game/Data/level.dat', 'Game/Game.cpp', 'Game/Game.vcxproj'],
  ]);
  await message(cell, 'COMMAND_ALLOCATOR_SYNC').getByText('Ring.cpp:5').first().click();
  await expect(cell.getByRole('tab', { selected: true })).toHaveText('Ring.cpp');
  await expect(marked(cell, 'error').first()).toContainText('allocator->Reset();');

  await press(cell, 'Find a race');
  await expect(cell.locator('.explore-story').first()).toContainText('Ring.cpp:10', COMPILED);
  await press(cell, 'Be the scheduler');
  const thread = cell.locator('.explore-actor').first();
  await expect(async () => {
    await thread.getByRole('button', { name: /^Step/ }).click();
    await expect(thread).toContainText('Ring.cpp:', { timeout: 1000 });
  }).toPass();
  await thread.getByText(/^Ring\.cpp:/).click();
  await expect(cell.locator('.cm-pointed:visible')).toContainText('->');

  const entries = await openZip(new Blob([(await download(page, 'Download')).buffer]), { bytes: 1e7 });
  const names = entries.map(({ path }) => path.split('/').at(-1));
  expect(names).toEqual(expect.arrayContaining(['CMakeLists.txt', 'Ring.cpp', 'level.dat', 'book.h']));
});

test('pasted C++ becomes the program, or is given one, and a link carries it', async ({ page }) => {
  let cell = await openCell(page, 'playground/');
  const program = await cell.evaluate(({ live }) => live.store.program);
  await retype(
    cell,
    program,
    'while (running()) {\n  m_commandQueue->Signal(m_fence.Get(), ++m_fenceValue);\n  m_fence->SetEventOnCompletion(m_fenceValue, nullptr);\n  printf("reached %d\\n", int(m_fence->GetCompletedValue()));\n  m_swapChain->Present(1, 0);\n}',
  );
  await press(cell, 'Put it in a small program');
  await expectLog(cell, /reached \d/);
  await press(cell, 'Undo');
  await retype(cell, program, '#include <iostream>\nint main() { std::cout << "whole" << std::endl; }');
  await press(cell, 'Make it a C++ cell');
  await expectLog(cell, 'whole');

  await press(page.locator('.playground-files'), 'Share');
  const link = await cell.getByLabel('Link', { exact: true }).inputValue();
  await press(cell, 'Reset');
  await expect(cell.getByRole('tab', { name: program })).toBeVisible();
  cell = await openCell(page, link);
  await expectLog(cell, 'whole');
});

test('a notebook takes a C++ cell', async ({ page }) => {
  await page.goto('notebooks/?new');
  await add(page, 'C++ cell');
  const cell = blocks(page).last().locator('[data-cell]');
  await expect(cell).toHaveAttribute('data-status', 'running', COMPILED);
  await typeOver(cell, 'present(queue.Get());', 'present(queue.Get()); puts("noted");');
  await expectLog(cell, 'noted');
  await page.reload();
  await blocks(page).last().scrollIntoViewIfNeeded();
  await expectLog(cell, 'noted');
});
