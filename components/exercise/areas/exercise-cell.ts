// An exercise's program as a cell, for students and for the teacher's replay.
import { defineCell } from '../../../src/cell/cell';
import { SCHEDULED_FRAMES, SCHEDULED_PROGRAM } from '../../../src/course/exercise/kinds';
import type { Exercise } from '../../../src/course/exercise/schema';
import { firstFailure, type Verdict } from '../../../src/course/judge/verdict';
import type { LiveCell } from '../../cell/live-cell';
import { createCell } from '../../cell/scratch';
import { hasWebGpu } from '../judge';
import { givenFiles } from './area';

export const ANSWER_TAB = 'answer.ts';

export async function openCell(
  parent: HTMLElement,
  exercise: Exercise,
  answer: string,
  editable: boolean,
): Promise<LiveCell> {
  const { id, title, kind, starter, files, checks, assets = {} } = exercise;
  const scheduled = kind === 'schedule';
  const shaders = givenFiles(exercise).filter(([name]) => !name.endsWith('.ts'));
  const [program, source] = scheduled ? [SCHEDULED_PROGRAM, files[SCHEDULED_PROGRAM]] : [ANSWER_TAB, answer];
  const draws = !scheduled && /\bpresent\(/i.test(starter) && (await hasWebGpu());
  const [first] = checks;
  const cell = defineCell({
    ...{ id: `exercise-${id}`, title, assets },
    tabs: { [program]: source, ...Object.fromEntries(shaders) },
    picture: draws ? 'What your program draws.' : undefined,
    // A cell with no place to open at opens at its first error, which may be raised within the set-up.
    show: /^\/\/ Set-up/m.test(source) ? { at: source.split('\n')[0] } : {},
    views: ['timeline'],
    rows: { timeline: !draws ? 5 : source.includes('new Thread') ? 4 : 2 },
    explore: scheduled ? 'scheduler' : 'none',
    check: scheduled ? { frames: exercise.frames ?? SCHEDULED_FRAMES } : {},
    inputs: ('inputs' in first && first.check !== 'function' && first.inputs) || {},
    capabilities: ('capabilities' in first && first.capabilities) || {},
  });
  const readOnly = Object.keys(cell.tabs).filter((name) => !editable || name !== ANSWER_TAB);
  return createCell(parent, cell, { readOnly });
}

/** Plays the run that the first failing check saw. */
export function showFailure(live: LiveCell, exercise: Exercise, verdict: Verdict): void {
  const failure = firstFailure(verdict);
  if (failure?.line) void live.reveal(ANSWER_TAB, failure.line);
  if (failure?.evidence?.kind !== 'run') return;
  const check = exercise.checks.find(({ id }) => id === failure.id)!;
  const { strategy } = failure.evidence.settings;
  if ('inputs' in check && check.check !== 'function' && check.inputs) live.setInputs(check.inputs);
  if ('replay' in strategy) live.replay(strategy.replay);
  else live.run();
}
