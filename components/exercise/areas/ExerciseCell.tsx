// An exercise's program as a cell, for students and for the teacher's replay.
import type { ComponentProps, VNode } from 'preact';
import { defineCell, type Cell } from '../../../src/cell/cell';
import { answerFile, SCHEDULED_FRAMES, scheduledFile } from '../../../src/course/exercise/kinds';
import type { Exercise } from '../../../src/course/exercise/schema';
import { firstFailure, type Verdict } from '../../../src/course/judge/verdict';
import { isCppText } from '../../../src/cpp/names';
import type { LiveCell } from '../../cell/live-cell';
import ScratchCell from '../../cell/ScratchCell';
import { hasWebGpu } from '../judge';
import { useAwaited } from '../../ui/use-awaited';
import { givenFiles } from './area';

async function cellOf(exercise: Exercise, answer: string): Promise<Cell> {
  const { id, title, kind, starter, files, checks, edition, cpp, assets = {} } = exercise;
  const scheduled = kind === 'schedule';
  const given = givenFiles(exercise).filter(([name]) => !name.endsWith('.ts'));
  const tab = scheduled ? scheduledFile(exercise) : answerFile(exercise);
  const source = scheduled ? files[tab] : answer;
  const code = [starter, ...given.map(([name, text]) => (cpp && isCppText(name) ? text : ''))].join('\n');
  const draws = !scheduled && /\bpresent1?\(/i.test(code) && (await hasWebGpu());
  const [first] = checks;
  return defineCell({
    ...{ id: `exercise-${id}`, title, assets, edition },
    program: cpp?.main ?? tab,
    tabs: { [tab]: source, ...Object.fromEntries(given) },
    picture: draws ? 'What your program draws.' : undefined,
    // A cell with no place to open at opens at its first error, which may be raised within the set-up.
    show: { tab, ...(/^\/\/ Set-up/m.test(source) && { at: source.split('\n')[0] }) },
    views: ['timeline'],
    rows: { timeline: !draws ? 5 : /new Thread|std::j?thread|CreateThread/.test(code) ? 4 : 2 },
    explore: scheduled ? 'scheduler' : 'none',
    check: scheduled ? { frames: exercise.frames ?? SCHEDULED_FRAMES } : {},
    inputs: ('inputs' in first && first.check !== 'function' && first.inputs) || {},
    capabilities: ('capabilities' in first && first.capabilities) || {},
  });
}

interface Props extends Pick<ComponentProps<typeof ScratchCell>, 'onBatch' | 'onReady'> {
  exercise: Exercise;
  answer: string;
  /** Without this, the answer cannot be edited. */
  onChange?(answer: string): void;
}

export function ExerciseCell({ exercise, answer, onChange, ...listeners }: Props): VNode | null {
  const cell = useAwaited(() => cellOf(exercise, answer));
  if (!cell) return null;
  const tab = answerFile(exercise);
  return (
    <ScratchCell
      cell={cell}
      texts={exercise.kind === 'schedule' ? undefined : { ...cell.tabs, [tab]: answer }}
      fixedFiles
      readOnly={Object.keys(cell.tabs).filter((name) => !onChange || name !== tab)}
      onTexts={(texts) => onChange?.(texts[tab])}
      {...listeners}
    />
  );
}

/** Plays the run that the first failing check saw. */
export function showFailure(cell: LiveCell, exercise: Exercise, verdict: Verdict): void {
  const failure = firstFailure(verdict);
  const { file = answerFile(exercise), line } = failure ?? {};
  if (line && cell.store.tabs.includes(file)) void cell.reveal(file, line);
  if (failure?.evidence?.kind !== 'run') return;
  const check = exercise.checks.find(({ id }) => id === failure.id)!;
  const { strategy } = failure.evidence.settings;
  if ('inputs' in check && check.check !== 'function' && check.inputs) cell.setInputs(check.inputs);
  void ('replay' in strategy ? cell.replay(strategy.replay) : cell.run());
}
