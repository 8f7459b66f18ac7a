import { expect, test } from 'vitest';
import { Drafting } from '../../src/teacher/drafting';
import { OwnExercise } from '../../src/teacher/own-exercise';
import { Review } from '../../src/teacher/review';
import { GradingSession } from '../../src/teacher/session';
import { loadCell } from '../../src/cell/load';
import { storageOf, tableOf, tabOf } from './browser';
import { handIn, judgeWithoutGpu, LAB, POOR, RIGHT, stock } from './class';

function draftingIn(shelf = tabOf(), stockExercise = async (id) => stock(id)) {
  const observeSolution = (exercise) => judgeWithoutGpu.observeSolution(exercise);
  return new Drafting({ shelf, timeZone: 'UTC', stockExercise, observeSolution });
}

const idsIn = (drafting) => drafting.draft.value.tasks.map(({ exercise }) => exercise.id);

test('picks show at once and join in their order, and one that fails is unticked', async () => {
  const drafting = draftingIn(tabOf(), async (id) => {
    if (id === 'row-pitch') await new Promise((resolve) => setTimeout(resolve));
    if (id === 'lost') throw new Error('Offline.');
    return stock(id);
  });
  const picks = ['row-pitch', 'lost', 'pack-a-light'].map((id) => drafting.pick(id, true));
  expect(drafting.isPicked('lost')).toBe(true);
  await Promise.allSettled(picks);
  expect([idsIn(drafting), drafting.isPicked('lost')]).toEqual([['row-pitch', 'pack-a-light'], false]);
  drafting.moveUp('pack-a-light');
  drafting.moveUp('pack-a-light');
  expect(idsIn(drafting)).toEqual(['pack-a-light', 'row-pitch']);
});

test('two tabs keep each other’s changes, and a link lasts only as long as its draft', async () => {
  const storage = storageOf();
  const shelf = tabOf(storage);
  const [one, other] = [draftingIn(shelf), draftingIn(tabOf(storage))];
  await other.pick('row-pitch', true);
  one.set({ title: 'Lab 1' });
  await one.issue();
  expect(one.issued.students).toMatchObject({ title: 'Lab 1', tasks: [{ points: 10 }] });
  other.setPoints('row-pitch', 5);
  shelf.refresh();
  expect([one.issued, one.draft.value.title]).toEqual([undefined, 'Lab 1']);
});

test('a draft that cannot be read is set aside, not written over', () => {
  const shelf = tabOf();
  shelf.write('fenceline:teach:draft', '{"version":2}');
  draftingIn(shelf).set({ title: 'New' });
  expect(shelf.read('fenceline:aside:1:teach:draft')).toBe('{"version":2}');
});

test('an own exercise needs a starter that fails, and choosing a misuse keeps the solution', async () => {
  const own = new OwnExercise({ judge: judgeWithoutGpu, shelf: tabOf(), mayReplace: () => false });
  own.startFrom(loadCell('early-reset'));
  own.write({ title: 'Mine', prompt: 'Mend it.', solution: `${own.written.value.solution}// Mine.` });
  await expect(own.prove()).rejects.toThrow('The starter already passes');
  own.choose({ misuse: own.source.value.cell.misuses[0].id });
  expect(await own.prove()).toMatchObject({ private: true, solution: expect.stringContaining('// Mine.') });
});

test('an own exercise outlasts a reload, and code edited by hand is replaced only with leave', () => {
  const [storage, cell] = [storageOf(), loadCell('early-reset')];
  const visit = (allowed) =>
    new OwnExercise({ judge: judgeWithoutGpu, shelf: tabOf(storage), mayReplace: () => allowed });
  const own = visit(false);
  own.startFrom(cell);
  own.write({ title: 'Mine', timed: false, starter: '// By hand.' });
  own.choose({ misuse: cell.misuses[0].id });
  own.startFrom(loadCell('first-break'));

  const again = visit(true);
  again.cell.value = loadCell(again.cellId);
  expect(again.source.value).toEqual({ ...own.source.value, cell, misuse: '' });
  expect(again.written.value).toMatchObject({ title: 'Mine', timed: false, starter: '// By hand.' });
  again.choose({ misuse: cell.misuses[0].id });
  expect(again.written.value.starter).toContain('Reset');
});

test('any draft with something in it is at stake when another comes', () => {
  const drafting = draftingIn();
  const next = { ...drafting.blank, title: 'Week 2' };
  expect(drafting.isAtStake(next)).toBe(false);
  drafting.set({ instructions: 'Work in pairs.' });
  expect([drafting.isAtStake(next), drafting.isAtStake(drafting.draft.value)]).toEqual([true, false]);
});

const CLASS = Object.entries({
  'lab.json': JSON.stringify(LAB),
  'one_101_1_lab.json': handIn(RIGHT, { id: '101', name: 'One' }),
  'two_102_2_lab.json': handIn(POOR, { id: '102', name: 'Two' }),
}).map(([path, text]) => ({ path, blob: new Blob([text]) }));

async function sessionOn(classes, verdicts = tableOf()) {
  const session = new GradingSession();
  const judge = { judge: (exercise, answer) => judgeWithoutGpu.judge(exercise, answer), stop() {} };
  await session.start({ classes: classes.open(), verdicts: verdicts.open(), createJudges: () => [judge] });
  return session;
}

const scoresOf = (session) =>
  expect.poll(() => session.students.value.map(({ score }) => score), { timeout: 60_000 });

test('a second tab follows the class, its marks and its clearing', async () => {
  const [classes, verdicts] = [tableOf(), tableOf()];
  const [one, other] = [await sessionOn(classes, verdicts), await sessionOn(classes, verdicts)];
  await one.bring(CLASS);
  await scoresOf(other).toEqual([20, 4]);
  await other.decide({ field: 'points', student: '102', exercise: 'row-pitch', value: 9 });
  await scoresOf(one).toEqual([20, 9]);
  await scoresOf(await sessionOn(classes, verdicts)).toEqual([20, 9]);
  await one.forget();
  await scoresOf(other).toEqual([]);
  expect(classes.values.size).toBe(0);
});

test('grading goes on where the files cannot be kept, and goes on saying so', async () => {
  const classes = tableOf();
  classes.refuses = (key) => key === 'files';
  const session = await sessionOn(classes);
  await session.bring(CLASS);
  await scoresOf(session).toEqual([20, 4]);
  await session.decide({ field: 'excused', student: '101', value: true });
  expect(session.storageProblem).toBe('full');

  const review = new Review(session);
  review.open(review.listed, 0);
  review.step(1);
  review.step(1);
  review.close();
  review.words.value = 'ONE';
  expect([review.lastSeen.value, review.listed.map(({ id }) => id)]).toEqual(['102', ['101']]);
});
