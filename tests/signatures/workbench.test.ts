import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOTATIONS, read } from '../../src/workbench/draft';
import { EXAMPLES } from '../../src/workbench/examples';
import { newParameter } from '../../src/workbench/parts';
import { Workbench } from '../../src/workbench/store';
import { Shelf } from '../../src/storage/shelf';

const KEY = 'fenceline:workbench';
const [mesh, compute] = EXAMPLES;

function storeOf(entries = {}) {
  return {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, value) => (entries[key] = value),
    removeItem: (key) => delete entries[key],
  } as Storage;
}

const benchOn = (store = storeOf()) => new Workbench(new Shelf(() => store));
const hlslOf = (bench: Workbench) => bench.draft.value.hlsl;

function benchWith(hlsl: string, store = storeOf()) {
  const bench = benchOn(store);
  bench.type('hlsl', hlsl);
  return bench;
}

function addParameter(bench: Workbench) {
  const { signature } = bench.draft.value;
  bench.setSignature({ ...signature, parameters: [...signature.parameters, newParameter(signature, 'u')] });
}

describe('storage', () => {
  test('drafts of version 1 still open, under the ids that they were saved with', () => {
    const bench = benchOn(
      storeOf({
        [KEY]:
          '{"version":1,"texts":{"example":"compute","compute/hlsl":"CBV(","compute/program":"// 根",' +
          '"compute/shader":"","compute/signature":"{ Version: 2 }","compute/promised":""}}',
      }),
    );
    expect(bench.example.value).toBe(compute);
    expect(bench.draft.value).toMatchObject({
      hlsl: 'CBV(',
      program: '// 根',
      shader: '',
      signature: { version: '1.1', parameters: [] },
    });
    bench.open(mesh);
    expect(bench.edited.value).toBe(false);
    expect(EXAMPLES.map(({ id }) => id)).toEqual(['mesh', 'compute', 'spaces', 'faults', 'empty']);
  });

  test('each example has its own draft and its own undo, and nothing is stored once all are reset', () => {
    const store = storeOf();
    const bench = benchWith('UAV(u3) ', store);
    addParameter(bench);
    const draft = bench.draft.value;
    bench.reset();
    bench.open(compute);
    expect(bench.canUndo.value).toBe(false);
    bench.type('shader', 'x');
    bench.reset();
    bench.open(mesh);
    expect(store.getItem(KEY)).toBeNull();
    bench.undo();
    expect(benchOn(store).draft.value).toEqual(draft);
  });

  test('drafts from a later version are set aside', () => {
    const store = storeOf({ [KEY]: '{"version":2}' });
    const bench = benchOn(store);
    expect(bench.saved.unreadable).toBe(true);
    bench.type('hlsl', 'CBV(');
    expect([bench.saved.unreadable, store.getItem('fenceline:aside:1:workbench')]).toEqual([
      false,
      '{"version":2}',
    ]);
  });

  test('where storage is blocked, drafts last as long as the page', () => {
    const bench = new Workbench(
      new Shelf(() => {
        throw new DOMException('', 'SecurityError');
      }),
    );
    bench.type('hlsl', 'CBV(');
    bench.open(compute);
    bench.open(mesh);
    expect([hlslOf(bench), bench.saved.problem]).toEqual(['CBV(', 'blocked']);
  });

  test('another tab’s edits show, and an undo only changes places with them', () => {
    const store = storeOf();
    const shelf = new Shelf(() => store);
    const bench = new Workbench(shelf);
    bench.type('hlsl', 'UAV(u1)');
    bench.reset();
    benchWith('UAV(u2)', store).open(compute);
    shelf.refresh();
    expect([bench.example.value, hlslOf(bench)]).toEqual([mesh, 'UAV(u2)']);
    expect([1, 2].map(() => (bench.undo(), hlslOf(bench)))).toEqual(['UAV(u1)', 'UAV(u2)']);
  });
});

describe('a change of version', () => {
  test.each(['CBV( b0 ) // mine', 'CBV(b0), UAV('])('leaves %j as it was typed', (text) => {
    const bench = benchWith(text);
    bench.setVersion('1.0');
    expect([hlslOf(bench), bench.draft.value.signature.version]).toEqual([text, '1.0']);
  });

  test('and back gives the typed text with its flags, even after a reload', () => {
    const [store, text] = [storeOf(), 'CBV(b0,flags=DATA_STATIC) // mine'];
    benchWith(text, store).setVersion('1.0');
    const bench = benchOn(store);
    expect(hlslOf(bench)).toBe('CBV(b0)');
    bench.setVersion('1.1');
    expect([hlslOf(bench), bench.draft.value.aside.hlsl]).toEqual([text, []]);
  });

  test.each([
    ['UAV(u0), SRV(t0), CBV(b0)', [0, 2, 8]],
    ['CBV(b5), SRV(t0)', [8, 2]],
    ['CBV(b1), CBV(b0)', [0, 8]],
    ['UAV(u0)', [0]],
  ])('keeps the flags through an edit to %s in 1.0', (edited, flags) => {
    const bench = benchWith('CBV(b0, flags = DATA_STATIC), SRV(t0, flags = DATA_VOLATILE)');
    bench.setVersion('1.0');
    bench.type('hlsl', '');
    bench.type('hlsl', edited);
    bench.setVersion('1.1');
    expect(bench.draft.value.signature.parameters).toMatchObject(flags.map((each) => ({ flags: each })));
  });

  test('reads flags that 1.0 refused', () => {
    const bench = benchOn();
    bench.setVersion('1.0');
    bench.type('hlsl', 'CBV(b0, flags = DATA_STATIC)');
    expect(bench.unreadable.value).toBe('hlsl');
    bench.setVersion('1.1');
    expect(bench.draft.value.signature.parameters).toMatchObject([{ flags: 8 }]);
  });
});

test('typed text that the form rewrites can be brought back, and so can the form’s work', () => {
  const bench = benchWith('CBV(b0) // mine');
  addParameter(bench);
  expect(hlslOf(bench)).toBe('CBV(b0),\nUAV(u0)');
  bench.restoreText('hlsl');
  expect([hlslOf(bench), bench.draft.value.signature.parameters.length]).toEqual(['CBV(b0) // mine', 1]);
  bench.restoreText('hlsl');
  expect(bench.draft.value.signature.parameters).toHaveLength(2);
});

test('there is nothing to copy, in any notation, while a text has a syntax error', () => {
  const bench = benchWith('CBV(b0), UAV(');
  for (const tab of ['hlsl', 'program', 'cpp'] as const) {
    bench.tab.value = tab;
    expect(bench.copyable.value).toBeUndefined();
  }
  bench.type('hlsl', 'CBV(b0), UAV(u3)');
  expect(bench.copyable.value).toContain('InitAsUnorderedAccessView(3)');
});

test('whatever is done, typed text goes only by typing over it, and a text that can be read is the signature', async () => {
  const typing = fc.constantFrom(
    ...['CBV( b0 )', 'SRV(t1,flags=DATA_STATIC)', 'UAV(', ' '].map((text) => ['hlsl', text] as const),
    ...['{ Version: 1 }', '{ Version: 2 }', '{ Vers'].map((text) => ['program', text] as const),
  );
  const others = fc.constantFrom(
    addParameter,
    ...(['1.0', '1.1'] as const).map((version) => (bench: Workbench) => bench.setVersion(version)),
    ...NOTATIONS.map((notation) => (bench: Workbench) => bench.restoreText(notation)),
    (bench: Workbench) => (bench.reset(), bench.undo()),
  );
  const property = fc.property(
    fc.array(fc.oneof(typing, others), { maxLength: 14, size: 'max' }),
    (actions) => {
      const bench = benchOn();
      const typed = { hlsl: new Set<string>(), program: new Set<string>() };
      for (const action of actions) {
        if (typeof action === 'function') action(bench);
        else {
          const [notation, text] = action;
          typed[notation].delete(bench.draft.value[notation]);
          typed[notation].add(text);
          bench.type(notation, text);
        }
        const draft = bench.draft.value;
        for (const notation of NOTATIONS) {
          expect([draft[notation], ...draft.aside[notation]]).toEqual(
            expect.arrayContaining([...typed[notation]]),
          );
          const { signature } = read(notation, draft[notation], draft.signature.version);
          if (signature) expect(signature).toEqual(draft.signature);
          else expect(bench.copyable.value).toBeUndefined();
        }
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
