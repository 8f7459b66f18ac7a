// How long a student waits after pressing Check: every exercise's solution, which no check can cut short.
import { openDevice } from '../src/cli/dawn';
import { stockExercises } from '../src/course/exercise/stock';
import { LocalJudge } from '../src/course/judge/judge';
import { allPassed } from '../src/course/judge/verdict';
import { elapsedMs, median, type Figure } from './measure';

export default async function exercises(): Promise<Figure[]> {
  const device = await openDevice({ software: true });
  const [times, inCpp]: Figure[][] = [[], []];
  for (const exercise of stockExercises().filter(({ kind }) => kind !== 'explain')) {
    const answer = (await new LocalJudge(async () => device).solve(exercise))!;
    // The page has compiled the starter by then.
    if (exercise.cpp) await new LocalJudge(async () => device).judge(exercise, exercise.starter);
    // A new judge has yet to run the reference, and a new text misses every cache: this is a first check.
    const judge = new LocalJudge(async () => device);
    const text = exercise.starter ? `${answer}\n// Mine.` : answer;
    const value = await elapsedMs(async () => {
      if (!allPassed(await judge.judge(exercise, text))) throw new Error(`${exercise.id} does not pass.`);
    });
    (exercise.cpp ? inCpp : times).push({ name: exercise.id, value, unit: 'ms' });
  }
  times.sort((a, b) => a.value - b.value);
  const values = times.map(({ value }) => value);
  return [
    { name: `First check of ${times.length} exercises: median`, value: median(values), unit: 'ms' },
    { name: 'Nine in ten', value: values[Math.ceil(0.9 * values.length) - 1], unit: 'ms', atMost: 1000 },
    ...times
      .slice(-3)
      .map((figure) => ({ ...figure, name: `Among the slowest: ${figure.name}`, atMost: 3000 })),
    ...inCpp.map((figure) => ({
      ...figure,
      name: `In C++, with the solution's compile too: ${figure.name}`,
    })),
  ];
}
