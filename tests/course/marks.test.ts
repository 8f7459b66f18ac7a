import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeConflict, Marks } from '../../src/course/grading/marks';

const comment = (value, by, minute, student = '1') => ({
  field: 'comment',
  student,
  value,
  by,
  at: new Date(minute * 60_000).toISOString(),
});
const saved = (marks) => JSON.parse(JSON.stringify(marks));

function merged(...files) {
  const marks = new Marks('lab');
  const conflicts = files.flatMap((file) => marks.merge(saved(file)));
  return { marks, conflicts };
}

function fileOf(...list) {
  const marks = new Marks('lab');
  for (const mark of list) marks.set(mark);
  return marks;
}

test('files give the same marks in any order, and merging one again changes nothing', async () => {
  const mark = fc.tuple(
    fc.constantFrom('', 'a', 'b'),
    fc.constantFrom('A', 'B'),
    fc.nat(3),
    fc.constantFrom('1', '2'),
  );
  const file = fc.array(mark).map((marks) => fileOf(...marks.map((fields) => comment(...fields))));
  await fc.assert(
    fc.property(file, file, file, (a, b, c) => {
      expect(saved(merged(c, a, b, a).marks)).toEqual(saved(merged(a, b, c).marks));
    }),
    { seed: 1 },
  );
});

test('a disagreement is reported once, with both marks', () => {
  const [a, b] = [fileOf(comment('Good', 'A', 1)), fileOf(comment('Weak', 'B', 2))];
  expect(merged(a, b, a).conflicts.map(describeConflict)).toEqual([
    'Two marks differ (student 1, comment): kept the later, "Weak" by B, over "Good" by A.',
  ]);
});

test('a correction wins without a conflict, even from a clock that is behind', () => {
  const first = fileOf(comment('Good', 'A', 60));
  const { marks: corrected } = merged(first);
  corrected.set(comment('', 'B', 1));
  const { marks, conflicts } = merged(first, corrected);
  expect([marks.get('comment', '1').value, conflicts]).toEqual(['', []]);
});

test("another assignment's marks are refused", () => {
  expect(() => merged(new Marks('other'))).toThrow(/another assignment, other/);
});
