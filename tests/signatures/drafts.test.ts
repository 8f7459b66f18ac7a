import { expect, test } from 'vitest';
import { Drafts } from '../../components/root-signature/drafts';
import { EXAMPLES } from '../../components/root-signature/examples';

const KEY = 'fenceline:workbench';
const [mesh, compute] = EXAMPLES;
const draft = { hlsl: 'CBV(', program: '// 根', shader: '', signature: '{ Version: 2 }', promised: '' };

function storeOf(entries = {}) {
  return {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => (entries[key] = value),
    removeItem: (key) => delete entries[key],
  };
}

test('drafts of version 1 still open, under the ids that they were saved with', () => {
  const store = storeOf({
    [KEY]:
      '{"version":1,"texts":{"example":"compute","compute/hlsl":"CBV(","compute/program":"// 根",' +
      '"compute/shader":"","compute/signature":"{ Version: 2 }","compute/promised":""}}',
  });
  const drafts = new Drafts(() => store);
  expect([drafts.lastOpen, drafts.of(compute), drafts.of(mesh)]).toEqual([compute, draft, undefined]);
  expect(EXAMPLES.map(({ id }) => id)).toEqual(['mesh', 'compute', 'spaces', 'faults', 'empty']);
});

test('each example has its own draft, and nothing is stored once all are reset', () => {
  const store = storeOf();
  const drafts = new Drafts(() => store);
  drafts.keep(mesh, draft);
  drafts.keep(compute, { ...draft, shader: 'x' });
  drafts.keep(compute, undefined);
  const reloaded = new Drafts(() => store);
  expect([reloaded.of(mesh), reloaded.of(compute)]).toEqual([draft, undefined]);
  reloaded.keep(mesh, undefined);
  expect(store.getItem(KEY)).toBeNull();
});

test('drafts from a later version are set aside', () => {
  const store = storeOf({ [KEY]: '{"version":2}' });
  const drafts = new Drafts(() => store);
  expect([drafts.problem, drafts.unsaved]).toEqual(['unreadable', false]);
  drafts.keep(mesh, draft);
  expect([drafts.problem, store.getItem(`${KEY}:replaced`)]).toEqual([undefined, '{"version":2}']);
});

test('where storage is blocked, drafts last as long as the page', () => {
  const drafts = new Drafts(() => {
    throw new DOMException('', 'SecurityError');
  });
  drafts.keep(mesh, draft);
  drafts.keep(compute, undefined);
  expect([drafts.of(mesh), drafts.problem, drafts.unsaved]).toEqual([draft, 'blocked', true]);
});
