import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineCell } from '../../src/cell/cell';
import { applyChanges, applyEdits, smallestChange } from '../../src/text/edits';
import { diffsIn, misusesOn, switchMisuse, textsWith, withoutMisuses } from '../../src/cell/misuse';
import { stateOfTexts, textsOfState } from '../../src/cell/state';

const STOCK = `const fence = make();
for (let frame = 1; running(); frame++) {
  record(frame);
  execute();
  signal(fence, frame);
  wait(fence, frame);
}
`;
const misuse = (id, ...edits) => ({
  id,
  name: id,
  rule: 'none',
  changesPicture: false,
  explanation: '',
  edits: edits.map(([find, replace]) => ({ find, replace })),
});
const noWait = misuse('no-wait', ['  wait(fence, frame);\n', '']);
const oldValue = misuse('old-value', ['wait(fence, frame)', 'wait(fence, frame - 1)']);
const twice = misuse('twice', ['  record(frame);\n', '  record(frame);\n  rewind();\n']);
const cell = defineCell({ id: 'c', title: 'C', tabs: { 'a.ts': STOCK }, misuses: [noWait, oldValue, twice] });
const on = (text) => misusesOn(cell, { 'a.ts': text }).map(({ id }) => id);

test('an anchor must occur exactly once, and edits may not overlap', () => {
  expect(() => applyEdits('a a', [{ find: 'a', replace: '' }])).toThrow('more than once');
  expect(() => applyEdits('a', [{ find: 'b', replace: '' }])).toThrow('does not occur');
  expect(() =>
    applyEdits(
      'abc',
      ['ab', 'bc'].map((find) => ({ find, replace: '' })),
    ),
  ).toThrow('overlaps');
});

test('the smallest change turns any text into any other', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  const law = (a, b) => applyChanges(a, [smallestChange(a, b)]) === b;
  await fc.assert(fc.property(text, text, law), { seed: 1 });
});

test.each([
  ['deleted', STOCK.replace('  wait(fence, frame);\n', ''), ['no-wait']],
  ['emptied', STOCK.replace('wait(fence, frame);', ''), ['no-wait']],
  ['commented out', STOCK.replace('wait(', '// wait('), ['no-wait']],
  ['in a block comment', STOCK.replace('wait(fence, frame);', '/* wait(fence, frame); */'), ['no-wait']],
  ['typed without spaces', STOCK.replace('wait(fence, frame)', 'wait(fence,frame-1)'), ['old-value']],
  ['left alone', STOCK, []],
])('a switch reads its state from a wait that is %s', (_, text, ids) => expect(on(text)).toEqual(ids));

test('a switch keeps the reader’s edits, and switches off a misuse in its way', () => {
  const own = { 'a.ts': `// mine\n${STOCK.replace('make()', 'make(0)')}` };
  const first = switchMisuse(cell, own, oldValue, true)!;
  const second = switchMisuse(cell, first, noWait, true)!;
  expect(on(second['a.ts'])).toEqual(['no-wait']);
  expect(withoutMisuses(cell, second)).toEqual(own);
});

test('the reader’s comments outlast any run of switches, wherever they stand', async () => {
  const forms = [
    (line, note) => `${line} // ${note}`,
    (line, note) => `  // ${note}\n${line}`,
    (line, note) => `${line} /* ${note} */`,
  ];
  const flip = fc.record({ one: fc.constantFrom(...cell.misuses), wanted: fc.boolean() });
  const comment = fc.record({ row: fc.nat(6), form: fc.constantFrom(...forms) });
  const code = (text) => text.replace(/\/\/.*|\/\*.*?\*\/|\s/g, '');
  const law = (steps) => {
    let texts = cell.tabs;
    const notes = [];
    for (const step of steps) {
      if (step.one) texts = switchMisuse(cell, texts, step.one, step.wanted);
      else {
        const lines = texts['a.ts'].split('\n');
        notes.push(`note ${notes.length}.`);
        texts = { 'a.ts': lines.with(step.row, step.form(lines[step.row], notes.at(-1))).join('\n') };
      }
    }
    const plain = withoutMisuses(cell, texts)['a.ts'];
    expect(plain.match(/note \d+\./g)?.sort() ?? []).toEqual(notes.sort());
    expect(code(plain)).toBe(code(STOCK));
  };
  await fc.assert(fc.property(fc.array(fc.oneof(flip, comment)), law), { seed: 3, numRuns: 400 });
});

test.each([
  ['  // gone for now\n', '  // gone for now\n  wait(fence, frame);\n'],
  ['  // wait(fence, frame);\n', '  wait(fence, frame);\n'],
  ['  // wait(fence, frame); // too slow\n', '  // too slow\n  wait(fence, frame);\n'],
])('switching off over %j gives %j', (typed, expected) => {
  const withLine = (line) => ({ 'a.ts': STOCK.replace('  wait(fence, frame);\n', line) });
  expect(switchMisuse(cell, withLine(typed), noWait, false)).toEqual(withLine(expected));
});

test('a switch whose lines are gone says so', () => {
  expect(switchMisuse(cell, { 'a.ts': 'somethingElse();' }, noWait, true)).toBeUndefined();
});

test('any run of switches can be taken back, and survives as a state', async () => {
  const flips = fc.array(fc.tuple(fc.constantFrom(...cell.misuses), fc.boolean()));
  await fc.assert(
    fc.property(flips, (steps) => {
      const texts = steps.reduce(
        (now, [one, wanted]) => switchMisuse(cell, now, one, wanted) ?? now,
        cell.tabs,
      );
      expect(withoutMisuses(cell, texts)).toEqual(cell.tabs);
      expect(textsOfState(cell, stateOfTexts(cell, texts))).toEqual(texts);
    }),
    { seed: 2 },
  );
});

test('a diff names the lines that went and came', () => {
  const diffs = (id) => diffsIn(cell, textsWith(cell, [id]), 'a.ts');
  expect(diffs('no-wait')).toEqual([{ line: 6, removed: ['  wait(fence, frame);'], added: 0 }]);
  expect(diffs('twice')).toEqual([{ line: 4, removed: [], added: 1 }]);
});

test('a BOM and CRLF make no difference', () => {
  const texts = { 'a.ts': `\uFEFF${STOCK.replaceAll('\n', '\r\n')}` };
  expect(textsOfState(cell, { texts })).toEqual(cell.tabs);
});
