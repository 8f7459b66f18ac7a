import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMargin } from '../../src/course/margins';
import { parseWork, SavedWork } from '../../src/course/saved-work';
import { storageOf, tabOf } from './browser';

const KEY = 'fenceline:work:book:x';
const NOW = '2027-03-12T10:00:00.000Z';

const open = (store, revision = 'a') => new SavedWork(tabOf(store), KEY, revision, () => NOW);
const texts = ({ text, history }) => [text, ...history.map((snapshot) => snapshot.text)];

test('a revised exercise keeps the answer, and says that it is older', () => {
  const store = storageOf();
  open(store).type('mine');
  expect(open(store, 'b')).toMatchObject({ outdated: true, work: { text: 'mine' } });
});

test('starting again, and wiping the text by a slip, leave it in the history', () => {
  const saved = open(storageOf());
  const long = 'x'.repeat(200);
  saved.type('first');
  saved.replace('starter', 'Before starting again');
  saved.type(long);
  saved.type('');
  expect(texts(saved.work)).toEqual(['', long, 'first']);
});

test('a claim of passing lasts only as long as its text', () => {
  const saved = open(storageOf());
  saved.type('right');
  saved.checked('right', ['safe'], true, 'Solved');
  expect(saved.work.passed).toEqual(['safe']);
  saved.type('other');
  expect([saved.work.passed, saved.work.solved]).toEqual([undefined, true]);
});

test('a nearly full store keeps the answer before its history, and a full one is reported', () => {
  const store = storageOf(700);
  const shelf = tabOf(store);
  const saved = new SavedWork(shelf, KEY, 'a', () => NOW);
  for (const letter of 'abc') saved.replace(letter.repeat(200), 'Before');
  expect([shelf.problem(), open(store).work.text]).toEqual([undefined, 'c'.repeat(200)]);
  saved.type('d'.repeat(800));
  expect([shelf.problem(), saved.work.text]).toEqual(['full', 'd'.repeat(800)]);
});

test('two tabs that have not heard of each other lose neither text', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(1), { minLength: 1, maxLength: 12 }), (turns) => {
      const store = storageOf();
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
