import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { switchMisuse, textsWith } from '../../src/cell/misuse';
import { CellBinding, shapeOf } from '../../src/notebook/cell-binding';
import { cellOf } from '../../src/notebook/cells';
import { Library } from '../../src/notebook/library';
import { editsBetween } from '../../src/notebook/misuses';
import { OpenNotebook } from '../../src/notebook/open-notebook';
import { withoutAnswers } from '../../src/notebook/tasks';
import { Attachments } from '../../src/storage/attachments';
import { Shelf } from '../../src/storage/shelf';
import { Keeping } from '../../src/student/keeping';
import { memoryStorage } from '../support/storage';
import { memoryVaults, settled } from '../support/vault';

const prose = (text) => ({ kind: 'prose', text });
const textsOf = ({ blocks }) => blocks.map(({ text }) => text);

async function browser(blocks = []) {
  const { open, state } = memoryVaults();
  let time = Date.UTC(2027, 0, 1);
  const clock = { pass: (ms) => (time += ms), now: () => new Date(++time).toISOString() };
  const library = new Library(open(), clock.now);
  const id = await library.add({ title: 'T', blocks });
  async function tab() {
    const notebook = await OpenNotebook.open(new Library(open(), clock.now), id);
    notebook.follow(new AbortController().signal);
    return notebook;
  }
  return { library, id, tab, state, clock, open };
}

const place = fc.nat(8);
const action = fc.record({
  tab: fc.nat(1),
  kind: fc.constantFrom('insert', 'insert', 'move', 'remove', 'edit', 'reload'),
  from: place,
  to: place,
});

test('two tabs and the store agree with a plain list, whatever is done in either', async () => {
  const holds = fc.asyncProperty(fc.array(action, { maxLength: 40 }), async (actions) => {
    const { library, id, tab } = await browser();
    const [tabs, model] = [[await tab(), await tab()], []];
    for (const [step, { tab: which, kind, from, to }] of actions.entries()) {
      const [notebook, index] = [tabs[which], from % model.length];
      const key = notebook.order.value[index];
      if (kind === 'reload') tabs[which] = await tab();
      else if (kind === 'insert') {
        notebook.insert(to % (model.length + 1), prose(`${step}`));
        model.splice(to % (model.length + 1), 0, `${step}`);
      } else if (key && kind === 'edit') notebook.edit(key, prose((model[index] += '+')));
      else if (key && kind === 'remove') {
        notebook.remove(key);
        model.splice(index, 1);
      } else if (key) {
        notebook.move(key, to % model.length);
        model.splice(to % model.length, 0, ...model.splice(index, 1));
      }
      await settled();
      expect([...tabs, await library.read(id)].map(textsOf)).toEqual([model, model, model]);
    }
  });
  await fc.assert(holds, { seed: 20, numRuns: 60 });
});

test('blocks that are added at one place for ever stay in order', async () => {
  const notebook = await (await browser([prose('first'), prose('last')])).tab();
  for (let count = 0; count < 1200; count++) notebook.insert(1, prose(`${count}`));
  expect(textsOf(notebook).slice(1, -1)).toEqual(
    Array.from({ length: 1200 }, (_, index) => `${1199 - index}`),
  );
});

test('undo takes back each step, and keeps what was typed since in a block that moved', async () => {
  const notebook = await (await browser(['a', 'b', 'c'].map(prose))).tab();
  const [a, b] = notebook.order.value;
  notebook.move(a, 2);
  notebook.remove(b);
  notebook.edit(a, prose('typed'));
  notebook.undo();
  notebook.undo();
  expect(textsOf(notebook)).toEqual(['typed', 'b', 'c']);
  notebook.redo();
  notebook.redo();
  expect(textsOf(notebook)).toEqual(['c', 'typed']);
});

test('a key press stores one block, and a full store loses nothing', async () => {
  const { tab, state, library, id } = await browser(['a', 'b'].map(prose));
  const notebook = await tab();
  const [a, b] = notebook.order.value;
  state.full = true;
  notebook.edit(a, prose('held'));
  await settled();
  await notebook.refresh();
  expect([notebook.problem.value, textsOf(notebook)]).toEqual(['full', ['held', 'b']]);
  state.full = false;
  notebook.edit(b, prose('then'));
  await settled();
  expect([notebook.problem.value, textsOf(await library.read(id))]).toEqual([undefined, ['held', 'then']]);
  state.written = [];
  notebook.edit(b, prose('then.'));
  expect(state.written).toEqual([b, `state:${id}`]);
});

test('the history has what was deleted, is thinned, and restoring can be undone', async () => {
  const { tab, library, id, clock } = await browser([prose('a')]);
  const notebook = await tab();
  const [key] = notebook.order.value;
  for (let hour = 0; hour < 72; hour++) {
    notebook.edit(key, prose(`hour ${hour}`));
    clock.pass(3600_000);
    await settled();
  }
  notebook.remove(key);
  await settled();
  const history = await library.history(id);
  expect(history).toHaveLength(31);
  notebook.restore(await library.records.read(history[0].key));
  expect(textsOf(notebook)).toEqual(['hour 71']);
  notebook.undo();
  expect(textsOf(notebook)).toEqual([]);
});

test('someone else’s is stored at its first change, and an edit brings back one that another tab erased', async () => {
  const { library, id, tab } = await browser([prose('mine')]);
  const copy = OpenNotebook.copyOf({ title: 'Theirs', blocks: ['a', 'b'].map(prose) }, library);
  expect(await library.list()).toHaveLength(1);
  copy.edit(copy.order.value[0], prose('x'));
  await settled();
  expect(textsOf(await library.read(copy.id))).toEqual(['x', 'b']);

  const notebook = await tab();
  await library.erase(id);
  await settled();
  notebook.describe({ title: 'Still here' });
  await settled();
  expect(await library.read(id)).toEqual({ title: 'Still here', blocks: [prose('mine')] });
});

const PROGRAM = "record('lit.hlsl');\nwait();\nreset();\n";

test('a cell stores its files with no misuse made, and edits a shared file where it is', async () => {
  const misuses = [{ id: 'no-wait', name: 'no wait', edits: [{ find: 'wait();\n', replace: '' }] }];
  const notebook = await (
    await browser([
      { kind: 'file', name: 'lit.hlsl', text: 'one' },
      { kind: 'cell', id: 'c', files: { 'main.ts': PROGRAM }, settings: { misuses } },
    ])
  ).tab();
  const binding = new CellBinding(notebook, notebook.order.value[1]);
  const broken = {
    ...switchMisuse(binding.cell, binding.texts, binding.cell.misuses[0], true),
    'lit.hlsl': 'two',
  };
  binding.take(broken, true);
  const [file, cell] = notebook.blocks;
  expect([file.text, cell.files, cell.settings.misuses[0].on]).toEqual(['two', { 'main.ts': PROGRAM }, true]);
  expect(new CellBinding(notebook, notebook.order.value[1]).texts).toEqual(broken);

  const solving = new CellBinding(notebook, notebook.order.value[1], true);
  solving.take({ ...solving.texts, 'lit.hlsl': 'secret', 'new.hlsl': 'secret' }, true);
  expect(notebook.blocks.map(({ solution, ...block }) => [block, solution])).toEqual([
    [file, undefined],
    [cell, { 'main.ts': PROGRAM, 'lit.hlsl': 'secret', 'new.hlsl': 'secret' }],
  ]);
});

test('any edit of code becomes a misuse whose switch makes it and takes it back', async () => {
  const lines = fc.array(fc.constantFrom('wait();', 'reset();', '}', '', 'draw(1);', 'draw(2);'), {
    maxLength: 10,
  });
  let made = 0;
  const holds = fc.property(lines, lines, fc.nat(), fc.nat(3), (stock, inserted, at, removed) => {
    const textOf = (middle) => ({ 'main.ts': ['begin();', ...middle, 'end();', ''].join('\n') });
    const [before, after] = [
      stock,
      stock.toSpliced(at % (stock.length + 1), removed, ...inserted.slice(0, 2)),
    ].map(textOf);
    const edits = editsBetween(before, after);
    const code = (texts) => texts['main.ts'].replace(/\s/g, '');
    if (code(before) === code(after)) return;
    const cell = cellOf(
      { id: 'c', files: before, settings: { misuses: [{ id: 'm', name: 'm', edits }] } },
      {},
    );
    expect(code(textsWith(cell, ['m']))).toBe(code(after));
    made++;
  });
  await fc.assert(holds, { seed: 20, numRuns: 200 });
  expect(made).toBeGreaterThan(100);
});

test('a backup carries notebooks with their files, and puts one that differs beside the one here', async () => {
  const keepingOf = ({ library }) => {
    const attachments = new Attachments(memoryVaults().open());
    const storage = memoryStorage();
    return [
      new Keeping(new Shelf(() => storage), undefined, undefined, { library, attachments }),
      attachments,
    ];
  };
  const [here, there] = [await browser([prose('a')]), await browser()];
  const [[mine, myFiles], [theirs, theirFiles]] = [here, there].map(keepingOf);
  const pointer = await myFiles.put(Uint8Array.of(7));
  const notebook = await here.tab();
  notebook.insert(1, { kind: 'cell', id: 'c', files: { 'a.png': pointer }, settings: {} });
  const backup = await mine.export();
  expect(mine.hasUnfiled()).toBe(false);

  expect((await theirs.import(backup)).changes.map(({ outcome }) => outcome)).toEqual(['added']);
  expect([await there.library.read(here.id), (await theirFiles.find(pointer)).size]).toEqual([
    notebook.notebook,
    1,
  ]);
  notebook.edit(notebook.order.value[0], prose('newer'));
  await settled();
  expect((await mine.import(backup)).changes.map(({ outcome }) => outcome)).toEqual(['both']);
  expect((await mine.import(backup)).changes).toEqual([]);
  expect((await here.library.list()).map(({ title }) => title).sort()).toEqual(['T', 'T (from a file)']);
});

async function bound(...blocks) {
  const notebook = await (await browser(blocks)).tab();
  const key = notebook.order.value.at(-1);
  return { notebook, key, binding: new CellBinding(notebook, key) };
}

test('a task’s solution outlasts a cut in the starter, and no shared copy can switch its misuse off', async () => {
  const misuses = [{ id: 'm', name: 'm', edits: [{ find: 'wait();\n', replace: '' }], on: true }];
  const { notebook, binding } = await bound({
    kind: 'cell',
    id: 'c',
    files: { 'main.ts': PROGRAM },
    settings: { misuses, task: {} },
  });
  binding.take({ 'main.ts': `${binding.texts['main.ts']}// To do.\n` }, true);
  expect(notebook.blocks[0].solution).toEqual({ 'main.ts': PROGRAM });
  expect(JSON.stringify(withoutAnswers(notebook.notebook))).not.toContain('wait');
});

test('a rename takes a misuse along, and leaves other cells their shared program', async () => {
  const misuses = [
    { id: 'm', name: 'm', edits: [{ file: 'lit.hlsl', find: 'one', replace: 'two' }], on: true },
  ];
  const program = { kind: 'file', name: 'main.ts', text: PROGRAM };
  const { notebook, key, binding } = await bound(program, {
    kind: 'cell',
    id: 'c',
    files: { 'lit.hlsl': 'float one;' },
    settings: { misuses },
  });
  binding.renameWithMisuses('lit.hlsl', 'sun.hlsl');
  expect(new CellBinding(notebook, key).texts).toEqual({
    'main.ts': PROGRAM.replace('lit', 'sun'),
    'sun.hlsl': 'float two;',
  });
  expect([notebook.blocks[0], notebook.blocks[1].files['sun.hlsl']]).toEqual([program, 'float one;']);
});

test('undoing a change of settings keeps what was typed since, and a run of deletions is one version', async () => {
  const { library, id, tab } = await browser([
    { kind: 'cell', id: 'c', files: { 'a.ts': '1' }, settings: {} },
    ...'abc'.split('').map(prose),
  ]);
  const notebook = await tab();
  const [key, ...others] = notebook.order.value;
  for (const other of others) notebook.remove(other);
  expect(await library.history(id)).toHaveLength(1);
  notebook.change(key, { ...notebook.block(key), settings: { title: 'T' } }, 'Title');
  notebook.edit(key, { ...notebook.block(key), files: { 'a.ts': '2' } });
  notebook.undo();
  expect(notebook.blocks).toEqual([{ kind: 'cell', id: 'c', files: { 'a.ts': '2' }, settings: {} }]);
});

test('a cell stays C++ beside a shared program, whichever of the two came first', async () => {
  const cpp = { 'main.cpp': 'int main() {}' };
  const { notebook, key, binding } = await bound(
    { kind: 'cell', id: 'a', files: cpp, settings: {} },
    { kind: 'cell', id: 'b', files: { 'main.ts': PROGRAM }, settings: {} },
  );
  const first = notebook.order.value[0];
  binding.share('main.ts');
  const shape = shapeOf(binding.block);
  binding.take(cpp, false);
  expect([first, key].map((each) => new CellBinding(notebook, each).texts)).toEqual([cpp, cpp]);
  expect(shapeOf(binding.block)).toBe(shape);
});
