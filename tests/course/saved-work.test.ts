import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBackup, planImport } from '../../src/course/backup';
import { parseMargin } from '../../src/course/margins';
import { parseWork, SavedWork } from '../../src/course/saved-work';

const KEY = 'fenceline:work:book:x';
const NOW = '2027-03-12T10:00:00.000Z';

function storeOf(capacity = Infinity) {
  const entries: Record<string, string> = {};
  const setItem = (key, value) => {
    if (value.length > capacity) throw new Error('full');
    entries[key] = value;
  };
  return { entries, setItem, getItem: (key) => entries[key] ?? null };
}

const open = (store, revision = 'a') => new SavedWork(store, KEY, revision, () => NOW);
const texts = ({ text, history }) => [text, ...history.map((snapshot) => snapshot.text)];

test('a revised exercise keeps the answer, and says that it is older', () => {
  const store = storeOf();
  open(store).type('mine');
  expect(open(store, 'b')).toMatchObject({ outdated: true, work: { text: 'mine' } });
});

test('starting again, and wiping the text by a slip, leave it in the history', () => {
  const saved = open(storeOf());
  const long = 'x'.repeat(200);
  saved.type('first');
  saved.replace('starter', 'Before starting again');
  saved.type(long);
  saved.type('');
  expect(texts(saved.work)).toEqual(['', long, 'first']);
});

test('a claim of passing lasts only as long as its text', () => {
  const saved = open(storeOf());
  saved.type('right');
  saved.checked('right', ['safe'], true, 'Solved');
  expect(saved.work.passed).toEqual(['safe']);
  saved.type('other');
  expect(saved.work).toMatchObject({ passed: undefined, solved: true });
});

test('a nearly full store keeps the answer before its history, and a full one is reported', () => {
  const store = storeOf(700);
  const saved = open(store);
  for (const letter of 'abc') saved.replace(letter.repeat(200), 'Before');
  expect([saved.kept, open(store).work.text]).toEqual([true, 'c'.repeat(200)]);
  saved.type('d'.repeat(800));
  expect([saved.kept, saved.work.text]).toEqual([false, 'd'.repeat(800)]);
});

test('two tabs that have not heard of each other lose neither text', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(1), { minLength: 1, maxLength: 12 }), (turns) => {
      const store = storeOf();
      const tabs = [open(store), open(store)];
      const last = new Map(turns.map((tab, turn) => (tabs[tab].type(`text ${turn}`), [tab, `text ${turn}`])));
      expect(texts(open(store).work)).toEqual(expect.arrayContaining([...last.values()]));
    }),
    { seed: 1 },
  );
});

test.each(['{"version":2,"answer":"mine"}', '{"version":1,"text":"mine', 'null'])(
  '%s cannot be read, and is kept as text',
  (stored) => {
    expect(texts(parseWork(stored))).toContain(stored);
    expect(parseMargin(stored).text).toBe(stored);
  },
);

test('an import merges answers, keeps both notes, and asks about cells', () => {
  const browser = (text) => {
    const store = storeOf();
    open(store).type(text);
    return { ...store.entries, 'fenceline:margin:fences:1': text, 'fenceline:cell:a': text, foreign: text };
  };
  const { merged, clashing } = planImport(browser('here'), createBackup(browser('there')), NOW);
  const { [KEY]: work, ...notes } = merged;
  expect(texts(parseWork(work))).toEqual(['there', 'here']);
  expect(Object.entries(notes)).toEqual([[expect.stringMatching(/^fenceline:margin:fences:1-/), 'there']]);
  expect(clashing).toEqual({ 'fenceline:cell:a': 'there' });
});
