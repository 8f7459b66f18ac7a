// A teacher's own exercise, made in the browser from a cell by editing a starter and a solution.
import { isCppSource } from '../../cpp/names';
import type { Capabilities } from '../../d3d12/host';
import { EDITION } from '../../findings/rules';
import { isCodeOf } from '../../project/files';
import { digest } from '../../text/digest';
import { slug } from '../../text/slug';
import { answerFile } from './kinds';
import { exerciseSchema, type Exercise } from './schema';

export interface CellDraft {
  /** Of the exercise that this edits, under which students' answers are saved. */
  id?: string;
  title: string;
  prompt: string;
  hint: string;
  /** The cell's tabs and includes. */
  files: Record<string, string>;
  /** Which of them is the sync program or its main file, and which the students edit. */
  program: string;
  edited: string;
  inputs: Record<string, number | number[]>;
  capabilities?: Partial<Capabilities>;
  assets?: Exercise['assets'];
  starter: string;
  solution: string;
  /** For a program: whether it must also be about as fast as the solution. */
  timed: boolean;
}

/** Guards whatever the starter already passes, so that only a change earns points. */
export function exerciseFromCell(draft: CellDraft, starterPasses: string[] = []): Exercise {
  const { title, prompt, hint, program, edited, starter, solution } = draft;
  const inputs = Object.fromEntries(Object.entries(draft.inputs).filter(([name]) => name !== 'size'));
  const run = { inputs, capabilities: draft.capabilities };
  const files = Object.fromEntries(Object.entries(draft.files).filter(([name]) => name !== edited));
  const isSync = isCodeOf(program, edited);
  const checks = isSync
    ? [
        { check: 'safe', points: 1, ...run },
        { check: 'sameWork', points: 1, ...run },
        ...(draft.timed ? [{ check: 'measure', points: 1, ...run, of: 'frameTime', atMost: '110%' }] : []),
      ]
    : [{ check: 'frame', points: 1, ...run, program, file: edited }];
  // An empty program is safe and fast, so doing the work is required unless it is the very thing to fix.
  const fixesWork = starterPasses.includes('safe') && !starterPasses.includes('sameWork');
  const guards = fixesWork ? starterPasses : [...starterPasses, 'sameWork'];
  const contents = {
    kind: isSync ? 'sync' : 'shader',
    title,
    chapter: '',
    level: 'medium',
    minutes: 15,
    objectives: [],
    prompt,
    hints: hint.trim() ? [hint] : [],
    starter,
    files,
    ...(isCppSource(program) && { cpp: { main: program, answer: isSync ? edited : undefined } }),
    assets: draft.assets,
    checks: checks.map((check) => (guards.includes(check.check) ? { ...check, points: 0 } : check)),
  };
  const revision = digest(contents).slice(0, 8);
  const id =
    draft.id ??
    `own-${slug(title)
      .replace(/[^a-z0-9-]/g, '')
      .slice(0, 40)}-${revision}`;
  return exerciseSchema.parse({ ...contents, id, revision, edition: EDITION, solution, private: true });
}

/** The reverse, for an exercise that was made in this way. */
export function draftOfExercise(exercise: Exercise): CellDraft | undefined {
  const { id, title, prompt, hints, files, assets, starter, solution = '', checks, chapter, cpp } = exercise;
  const [first] = checks;
  if (!exercise.private || chapter || (first.check !== 'safe' && first.check !== 'frame')) return undefined;
  const [program, edited] =
    first.check === 'frame'
      ? [first.program, first.file]
      : cpp
        ? [cpp.main, answerFile(exercise)]
        : ['program.ts', 'program.ts'];
  const timed = first.check === 'frame' || checks.some(({ check }) => check === 'measure');
  const { inputs = {}, capabilities } = first;
  return {
    id,
    title,
    prompt,
    hint: hints[0] ?? '',
    files,
    program,
    edited,
    inputs,
    capabilities,
    assets,
    starter,
    solution,
    timed,
  };
}
