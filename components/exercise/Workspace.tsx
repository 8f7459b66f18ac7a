// All that a student does with one exercise, in the book and in an assignment alike.
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { needsWebGpu, type Kind } from '../../src/course/exercise/kinds';
import { projectIn, writeProject } from '../../src/course/exercise/project-text';
import type { Exercise } from '../../src/course/exercise/schema';
import type { Verdict } from '../../src/course/judge/verdict';
import { verdictView } from '../../src/course/results-view';
import { shelf } from '../../src/storage/browser';
import { attachments } from '../../src/storage/files';
import { STORAGE_PROBLEMS, type StorageProblem } from '../../src/storage/shelf';
import { lazy } from '../ui/lazy';
import { Button } from '../ui/widgets';
import type { AreaProps } from './areas/area';
import { Questions, Writing } from './areas/forms';
import { Attempt } from '../../src/student/attempt';
import { Compiling } from './Compiling';
import { History, Solution } from './drawers';
import { hasWebGpu, pageJudge } from './judge';
import { Markdown } from '../markdown/Markdown';
import { Tree } from '../markdown/Tree';
import { useAwaited } from '../ui/use-awaited';

const Code = lazy(() => import('./areas/Code'));
const WriteUp = lazy(() => import('./areas/WriteUp'));
const AREAS: Record<Kind, ComponentType<AreaProps>> = {
  sync: lazy(() => import('./areas/Program')),
  schedule: lazy(() => import('./areas/Schedule')),
  'root-signature': Code,
  layout: Code,
  shader: Code,
  predict: Questions,
  explain: Writing,
  project: lazy(() => import('./areas/Project')),
};

interface Props {
  exercise: Exercise;
  scope: string;
  showsSolution: boolean;
  /** Work on the same exercise in its chapter, which the student may copy in. */
  chapterText?: string;
  /** Shown under the verdict when nothing is left to do, or the answer cannot be stored. */
  saveOffer: ComponentChildren;
  onVerdict?(verdict: Verdict): void;
}

function storageProblemOf({ key }: Attempt['saved'], { kind }: Exercise): StorageProblem | undefined {
  return shelf.problem(key) ?? (kind === 'project' ? attachments.problem : undefined);
}

/** A project's write-up stays. */
function restarted({ kind, starter }: Exercise, text: string): string {
  return kind === 'project' ? writeProject({ ...projectIn(text), files: projectIn(starter).files }) : starter;
}

function Notices({ attempt: { exercise, saved } }: { attempt: Attempt }): VNode {
  const lacksGpu = useAwaited(async () => needsWebGpu(exercise) && !(await hasWebGpu()));
  const problem = storageProblemOf(saved, exercise);
  const notices = [
    problem && STORAGE_PROBLEMS[problem],
    saved.outdated &&
      'This exercise has been revised since you last worked on it. Your answer is kept; Start again loads the new starter.',
    lacksGpu && 'This browser has no WebGPU, so it cannot run shaders. Yours is still compiled.',
  ];
  return (
    <p class="notice" role="alert">
      {notices.filter(Boolean).join('\n') || null}
    </p>
  );
}

function Results({ attempt: { exercise, checked } }: { attempt: Attempt }): VNode {
  const verdict = checked.value?.verdict;
  const listed = verdict || (exercise.kind !== 'explain' && exercise.kind !== 'predict');
  const unrun: Verdict = {
    checks: exercise.checks.map(({ id }) => ({ id, status: 'skipped', message: '' })),
  };
  return <div class="results">{listed && <Tree of={verdictView(exercise, verdict ?? unrun)} />}</div>;
}

export default function Workspace({
  exercise,
  scope,
  showsSolution,
  chapterText,
  saveOffer,
  onVerdict,
}: Props): VNode {
  const attempt = useMemo(() => new Attempt(exercise, shelf, scope, pageJudge), []);
  const [drawer, setDrawer] = useState<'history' | 'solution'>();
  const historyButton = useRef<HTMLElement>(undefined);
  const { saved, hints } = attempt;
  const Area = AREAS[exercise.kind];
  const written = exercise.kind === 'explain';
  const check = (): void => void attempt.check().then((verdict) => verdict && onVerdict?.(verdict));
  const toggle = (which: typeof drawer): void => setDrawer(drawer === which ? undefined : which);
  const restore = (text: string): void => {
    saved.replace(text, 'Before restoring');
    setDrawer(undefined);
    historyButton.current!.focus();
  };
  return (
    <div class="workspace" data-kind={exercise.kind}>
      <div class="answer">
        <Area
          exercise={exercise}
          text={attempt.text}
          verdict={attempt.verdict}
          onChange={(text) => attempt.type(text)}
          onCheck={check}
          beforeLoss={() => saved.keep('Before files were changed')}
        />
      </div>
      <div class="side">
        <div class="actions">
          {!written && (
            <Button class="primary" aria-disabled={attempt.checking.value} onClick={check}>
              Check
            </Button>
          )}
          {exercise.hints.length > 0 && (
            <Button aria-disabled={hints.length === exercise.hints.length} onClick={() => attempt.showHint()}>
              Hint {Math.min(hints.length + 1, exercise.hints.length)} of {exercise.hints.length}
            </Button>
          )}
          {showsSolution && (
            <Button aria-expanded={drawer === 'solution'} onClick={() => toggle('solution')}>
              {written ? 'Model answer' : 'Solution'}
            </Button>
          )}
          <span>
            {chapterText && (
              <Button
                class="quiet"
                onClick={() => saved.replace(chapterText, 'Before copying from the chapter')}
              >
                Copy from the chapter
              </Button>
            )}
            <Button
              class="quiet"
              aria-expanded={drawer === 'history'}
              onClick={({ currentTarget }) => {
                historyButton.current = currentTarget;
                toggle('history');
              }}
            >
              History
            </Button>
            <Button
              class="quiet"
              onClick={() => saved.replace(restarted(exercise, attempt.text), 'Before starting again')}
            >
              Start again
            </Button>
          </span>
        </div>
        <Notices attempt={attempt} />
        <div class="drawer">
          {drawer === 'history' && <History attempt={attempt} onRestore={restore} />}
          {drawer === 'solution' && <Solution attempt={attempt} />}
        </div>
        <ol class="hints" aria-live="polite" aria-label="Hints">
          {hints.map((hint) => (
            <li>
              <Markdown text={hint} />
            </li>
          ))}
        </ol>
        <p class="verdict" role="status" data-tone={attempt.solved ? 'good' : ''}>
          {attempt.summary || null}
        </p>
        {attempt.checking.value && <Compiling />}
        {(attempt.done || storageProblemOf(saved, exercise)) && saveOffer}
        <Results attempt={attempt} />
        {exercise.kind === 'project' && <WriteUp attempt={attempt} />}
      </div>
    </div>
  );
}
