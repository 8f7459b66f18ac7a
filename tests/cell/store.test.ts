import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineCell } from '../../src/cell/cell';
import { openingOf, setupOf, stateOf } from '../../src/cell/state';
import { BEFORE_FIRST_STEP, CellStore } from '../../src/cell/store';
import { Shelf } from '../../src/storage/shelf';
import { memoryStorage } from '../support/storage';

const STOCK = 'record();\nwait();\nreset();\n';
const noWait = {
  id: 'no-wait',
  name: 'no wait',
  edits: [{ find: 'wait();\n', replace: '' }],
  inputs: { n: 3 },
};
const cell = defineCell({
  id: 'c',
  title: 'C',
  tabs: { 'a.ts': STOCK, 'b.hlsl': 'b', 'c.hlsl': 'c' },
  misuses: [noWait],
  capabilities: { waveOps: true },
  controls: [{ kind: 'slider', input: 'n', label: 'N', min: 1, max: 4, value: 2 }],
});
const LINK = ['packed-link', { texts: { 'b.hlsl': 'theirs' }, gpuSpeed: 2 }];
const UNUSUAL = { inputs: { n: 4 }, gpuSpeed: 8, debugLayer: false, capabilities: { waveOps: false } };

/** A page that has the cell, in a browser with this storage. */
function visit(storage = memoryStorage()) {
  const [store, shelf] = [new CellStore(cell), new Shelf(() => storage)];
  store.keepOn(shelf);
  const type = (text, file = 'b.hlsl') => store.change({ texts: { [file]: text } }, { typed: true });
  return { store, shelf, storage, type, shown: () => store.texts['b.hlsl'] };
}

describe('the reader’s own version', () => {
  test('edits of version 1 open, and those of a tab that the book has dropped are a file of the reader’s', () => {
    const saved = { version: 1, texts: { 'b.hlsl': 'x\r\ny', 'old.hlsl': 'kept' } };
    const { store, shown } = visit(memoryStorage({ 'fenceline:cell:c': JSON.stringify(saved) }));
    expect([shown(), store.texts['old.hlsl']]).toEqual(['x\ny', 'kept']);
  });

  test('files are added, renamed and removed, and that outlasts the page, a link and an undo', () => {
    const { store, storage } = visit();
    const { cell } = store;
    const project = { 'main.ts': cell.tabs['a.ts'], 'b.hlsl': cell.tabs['b.hlsl'], 'lib/new.hlsli': '' };
    const undo = store.replace({ texts: project });
    const later = visit(storage).store;
    expect([later.texts, later.tabs]).toEqual([project, Object.keys(project)]);
    expect(later.programOf(later.texts).source).toBe(cell.tabs['a.ts']);
    expect(setupOf(cell, stateOf(cell, store.setup)).texts).toEqual(project);
    expect(store.switchMisuse(cell.misuses[0], true)).toBe(true);
    undo();
    expect([store.texts, storage.length]).toEqual([cell.tabs, 0]);
  });

  test('reset brings back every setting, and undo all that was there', () => {
    const { store, type } = visit();
    type('mine');
    store.change({ ...UNUSUAL, loaded: { model: [new File([], 'a.glb')] } });
    const before = store.setup;
    const undo = store.reset();
    expect([store.setup, store.version.edited]).toEqual([openingOf(cell), false]);
    undo();
    expect(store.setup).toEqual(before);
  });

  test('two tabs that edit different files keep both, even before they hear of each other', () => {
    const one = visit();
    const other = visit(one.storage);
    one.type('first');
    other.type('second', 'c.hlsl');
    one.shelf.refresh();
    expect(one.store.texts).toMatchObject({ 'b.hlsl': 'first', 'c.hlsl': 'second' });
    expect([one.store.cause, other.store.cause]).toEqual(['elsewhere', 'typing']);
  });

  test('a misuse sets its inputs, and says when its lines are gone', () => {
    const { store, type } = visit();
    expect(store.switchMisuse(noWait, true)).toBe(true);
    expect([store.misuses, store.setup.inputs]).toEqual([[noWait], { n: 3 }]);
    type('other();', 'a.ts');
    expect(store.switchMisuse(noWait, false)).toBe(false);
    store.forceMisuse(noWait, true)();
    expect(store.texts['a.ts']).toBe('other();');
  });

  test('a link holds the whole setup', () => {
    const { store, type } = visit();
    type('mine');
    store.switchMisuse(noWait, true);
    store.change(UNUSUAL);
    expect(setupOf(cell, JSON.parse(JSON.stringify(stateOf(cell, store.setup))))).toEqual(store.setup);
  });
});

describe('a shared version', () => {
  function editShared() {
    const page = visit();
    page.type('mine');
    page.store.change(UNUSUAL);
    page.store.openLink(...LINK);
    page.type('theirs, changed');
    return page;
  }

  test('its edits outlast going back, and the reader’s settings come back with their own', () => {
    const { store, shown } = editShared();
    store.leaveLink();
    expect([shown(), store.setup]).toMatchObject(['mine', UNUSUAL]);
    expect(store.editedLinks).toMatchObject([{ packed: LINK[0], shown: false }]);
    store.openLink(...LINK);
    expect([shown(), store.setup.gpuSpeed]).toEqual(['theirs, changed', 2]);
  });

  test('a later visit knows that it was on show, and finds its edits', () => {
    const { store, shown } = visit(editShared().storage);
    expect(store.editedLinks).toMatchObject([{ packed: LINK[0], shown: true }]);
    store.openLink(...LINK);
    expect(shown()).toBe('theirs, changed');
  });

  test('reset goes back to what was shared, and leaves nothing stored', () => {
    const { store, shelf, shown } = editShared();
    store.reset();
    expect([shown(), shelf.entries('fenceline:shared:')]).toEqual(['theirs', []]);
  });

  test('taking it as one’s own can be undone', () => {
    const { store, storage, shown } = editShared();
    const undo = store.adoptLink();
    expect([visit(storage).shown(), store.version.whose, store.editedLinks]).toEqual([
      'theirs, changed',
      'mine',
      [],
    ]);
    undo();
    expect([visit(storage).shown(), shown()]).toEqual(['mine', 'theirs, changed']);
  });
});

test('a file loaded into a shared version keeps that version in the menu', () => {
  const { store } = visit();
  store.openLink(...LINK);
  store.change({ loaded: { model: [new File([], 'a.glb')] } });
  store.leaveLink();
  expect(store.editedLinks.map(({ packed }) => packed)).toEqual([LINK[0]]);
});

test('a second reset has nothing to undo, and adopting a link sets the reader’s edits aside', () => {
  const { store, type, shelf } = visit();
  type('mine');
  const undo = store.reset();
  expect(store.reset()).toBeUndefined();
  undo();
  store.openLink(...LINK);
  const unadopt = store.adoptLink();
  expect(shelf.read('fenceline:aside:1:cell:c')).toContain('mine');
  unadopt();
  expect(shelf.entries('fenceline:aside:')).toEqual([]);
});

test('a reset sets aside work that has files of its own, until it is undone', () => {
  const { store, type, shelf } = visit();
  type('mine');
  store.reset();
  expect(shelf.entries('fenceline:aside:')).toEqual([]);
  store.change({ texts: { 'own.hlsl': 'a project' } });
  const undo = store.reset();
  expect(shelf.read('fenceline:aside:1:cell:c')).toContain('a project');
  undo();
  expect([store.texts['own.hlsl'], shelf.entries('fenceline:aside:')]).toEqual(['a project', []]);
});

describe('a lecture', () => {
  test('nothing done in it changes what the lecturer had, stored or not', async () => {
    const actions = {
      reset: ({ store }) => store.reset(),
      misuse: ({ store }) => store.switchMisuse(noWait, store.misuses.length === 0),
      type: ({ type }) => type('live'),
      speed: ({ store }) => store.change({ gpuSpeed: 0.5, debugLayer: true }),
      first: ({ store }) => store.showStep(0, {}),
      second: ({ store }) => store.showStep(1, { misuses: ['no-wait'] }),
    };
    const law = (names, linked) => {
      const page = visit();
      page.type('mine');
      if (linked) page.store.openLink(...LINK);
      page.store.change(UNUSUAL);
      const before = [page.store.setup, page.shelf.entries('')];
      page.store.beginLecture();
      for (const name of names) actions[name](page);
      page.store.endLecture();
      expect([page.store.setup, page.shelf.entries('')]).toEqual(before);
    };
    await fc.assert(fc.property(fc.array(fc.constantFrom(...Object.keys(actions))), fc.boolean(), law), {
      seed: 16,
    });
  });

  test('what was typed waits for the next lecture, until it is kept', () => {
    const { store, type, shown } = visit();
    store.beginLecture();
    store.showStep(0, {});
    type('live');
    store.showStep(BEFORE_FIRST_STEP);
    expect(shown()).toBe('b');
    store.endLecture();
    store.beginLecture();
    store.showStep(0, {});
    expect(shown()).toBe('live');
    store.endLecture();
    const undo = store.keepFromLecture(0);
    expect([shown(), store.lectureEdits]).toEqual(['live', []]);
    undo();
    expect([shown(), store.lectureEdits.length]).toEqual(['b', 1]);
  });

  test('a step comes back as prepared, unless something was typed there', () => {
    const { store, type, shown } = visit();
    store.beginLecture();
    store.showStep(0, {});
    store.switchMisuse(noWait, true);
    store.showStep(1, {});
    type('live');
    store.showStep(0, {});
    expect(store.misuses).toEqual([]);
    store.showStep(1, {});
    expect([shown(), store.lectureEdits.map(([step]) => step)]).toEqual(['live', [1]]);
  });
});
