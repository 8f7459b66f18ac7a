// An assignment's terms, its contents and its tasks.
import type { VNode } from 'preact';
import { needsCompiler, totalPoints, type Assignment, type Task } from '../../../src/course/assignment';
import { PREFIX } from '../../../src/storage/aside';
import { describeExercise, needsWebGpu } from '../../../src/course/exercise/kinds';
import { BOOK_SCOPE, parseWork, workKey } from '../../../src/course/saved-work';
import { href } from '../../../src/site/href';
import { shelf } from '../../../src/storage/browser';
import { STORAGE_PROBLEMS } from '../../../src/storage/shelf';
import { counted } from '../../../src/text/counted';
import { hasWebGpu } from '../../exercise/judge';
import { isAtRisk } from '../../exercise/keeping/page-keeping';
import { Markdown } from '../../markdown/Markdown';
import { Opener, ProgressBadge } from '../../exercise/Opener';
import { useAwaited } from '../../ui/use-awaited';
import Workspace from '../../exercise/Workspace';
import { lazy } from '../../ui/lazy';
import type { Homework } from '../../../src/student/homework';

const LabSheet = lazy(() => import('./LabSheet'));

const LABELS = { new: '', started: 'Answered', solved: 'Passes' };
const DUE = new Intl.DateTimeFormat(undefined, {
  ...{ weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  ...{ hour: 'numeric', minute: '2-digit', timeZoneName: 'short' },
});

export const titlesOf = (tasks: Task[]): string =>
  tasks.map(({ exercise }) => `“${exercise.title}”`).join(', ');

function deadlineOf({ due }: Assignment): string {
  if (!due) return 'No deadline.';
  return `Due ${DUE.format(new Date(due))}, your time.${Date.parse(due) < Date.now() ? ' That has passed.' : ''}`;
}

function Warnings({ tasks }: { tasks: Task[] }): VNode {
  const programs = tasks.filter(({ exercise: { kind } }) => ['sync', 'schedule', 'project'].includes(kind));
  const shaders = tasks.filter(({ exercise }) => needsWebGpu(exercise));
  const lacksGpu = useAwaited(async () => shaders.length > 0 && !(await hasWebGpu()));
  const compiled = tasks.filter(({ exercise }) => exercise.cpp);
  const lacksMemory = useAwaited(
    async () => compiled.length > 0 && !(await import('../../../src/cpp/in-browser')).hasRoomForCompiler(),
  );
  const problem = shelf.problem(PREFIX);
  const cannotRun = (lacked: string, affected: Task[]): string =>
    `This browser has no ${lacked}, so it cannot run ${titlesOf(affected)}. You can still write your answers and hand them in.`;
  const warnings = [
    problem &&
      `${STORAGE_PROBLEMS[problem]} Download your hand-in before you close it: that file restores your work.`,
    programs.length > 0 && !('WebAssembly' in window) && cannotRun('WebAssembly', programs),
    lacksGpu && cannotRun('WebGPU', shaders),
    lacksMemory && cannotRun('room in memory for the C++ compiler', compiled),
  ];
  return (
    <p class="notice" role="alert" data-name="warnings">
      {warnings.filter(Boolean).join('\n') || null}
    </p>
  );
}

function TaskCard({
  homework,
  number,
  task: { exercise, points },
}: {
  homework: Homework;
  number: number;
  task: Task;
}): VNode {
  const progress = homework.progressOf(exercise);
  const offer = isAtRisk(homework.keyOf('')) && (
    <p class="aside hand-in-offer">
      This browser may erase your answers. <a href="#hand-in">Your hand-in file</a> keeps them, finished or
      not.
    </p>
  );
  return (
    <section class="exercise ui" id={`task-${number}`} tabIndex={-1} data-exercise={exercise.id}>
      <header>
        <p class="label">
          {counted(points, 'point')} · {describeExercise(exercise)}
        </p>
        <ProgressBadge progress={progress} labels={LABELS} />
        <h2>
          {number}. {exercise.title}
        </h2>
      </header>
      <Markdown class="prompt" text={exercise.prompt} />
      <Opener progress={progress === 'new' ? 'new' : 'started'}>
        <Workspace
          exercise={exercise}
          scope={homework.scope}
          showsSolution={homework.handout.solutions}
          chapterText={parseWork(shelf.read(workKey(BOOK_SCOPE, exercise.id))).text}
          saveOffer={offer}
          onVerdict={({ adapter }) => (homework.adapter = adapter ?? homework.adapter)}
        />
      </Opener>
    </section>
  );
}

export function Tasks({ homework }: { homework: Homework }): VNode {
  const { handout } = homework;
  const cards = new Map(
    handout.tasks.map((task, index) => [
      task.exercise.id,
      <TaskCard key={task.exercise.id} homework={homework} task={task} number={index + 1} />,
    ]),
  );
  return (
    <>
      <p class="terms">
        {counted(totalPoints(handout), 'point')}. {deadlineOf(handout)}
      </p>
      <Warnings tasks={handout.tasks} />
      {handout.instructions && <Markdown class="instructions" text={handout.instructions} />}
      <ol class="task-list" aria-label="Tasks">
        {handout.tasks.map(({ exercise, points }, index) => (
          <li>
            <a href={`#task-${index + 1}`}>{exercise.title}</a>
            <ProgressBadge progress={homework.progressOf(exercise)} labels={LABELS} />
            <span>{counted(points, 'point')}</span>
          </li>
        ))}
      </ol>
      <div class="actions">
        <a class="button" href="#hand-in">
          Go to the hand-in
        </a>
        <span>
          {needsCompiler(handout) && (
            <a class="button quiet" href={href('/reference/cpp/')} target="_blank">
              Running C++
            </a>
          )}
          <a class="button quiet" href={href('/reference/primer/')} target="_blank">
            TypeScript and HLSL primer
          </a>
        </span>
      </div>
      {handout.sheet ? <LabSheet handout={handout} cards={cards} /> : [...cards.values()]}
    </>
  );
}
