// The page on which a teacher puts an assignment together.
import { LinkError, pack } from '../../src/text/pack';
import {
  readTeachersAssignment,
  solutionNotice,
  studentsCopy,
  totalPoints,
  type Assignment,
  type Task,
} from '../../src/course/assignment';
import { readJsonFile, slug } from '../../src/course/documents';
import type { Exercise } from '../../src/course/exercise/schema';
import {
  assignmentOf,
  DEFAULT_POINTS,
  draftOf,
  draftSchema,
  type Draft,
  type Outline,
} from '../../src/course/plan';
import { href } from '../../src/site/href';
import { button, el, fill } from '../cell/dom';
import { onFiles, reporting } from '../exercise/files';
import { pageJudge } from '../exercise/judge';
import { keep, store } from '../exercise/storage';
import { downloadJson, fetchOwn, named, onClick } from './page';

const DRAFT_KEY = 'fenceline:teach:draft';
const TEXT_FIELDS = ['title', 'instructions', 'due', 'timeZone'] as const;
const SWITCHES = ['hints', 'solutions'] as const;

const form = named<HTMLFormElement>('assignment');
const picks = [...document.querySelectorAll<HTMLInputElement>('.catalogue li > input')];
const attempt = (action: () => unknown): Promise<void> => reporting(named('alert'), action);

let draft = storedDraft();
let issued: { teacher: Assignment; students: Assignment } | undefined;
/** Picks are fetched, and still join the assignment in the order that they were made. */
let picking = Promise.resolve();

function blankDraft(): Draft {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return {
    version: 1,
    title: '',
    instructions: '',
    due: '',
    timeZone,
    hints: true,
    solutions: false,
    tasks: [],
  };
}

function storedDraft(): Draft {
  try {
    return draftSchema.parse(JSON.parse(store.getItem(DRAFT_KEY) ?? ''));
  } catch {
    return blankDraft();
  }
}

async function stockExercise(id: string): Promise<Exercise> {
  return (await fetchOwn(`/exercises/${id}.json`)).json();
}

function changed(): void {
  const minutes = draft.tasks.reduce((sum, { exercise }) => sum + exercise.minutes, 0);
  keep(DRAFT_KEY, JSON.stringify(draft));
  issued = undefined;
  named('issued').hidden = true;
  named('reissue').hidden = !draft.id;
  named('total').textContent =
    draft.tasks.length > 0
      ? `${totalPoints(draft)} points, about ${minutes} minutes`
      : 'Tick exercises in the list.';
}

function setTasks(tasks: Task[]): void {
  draft.tasks = tasks;
  fill(named('tasks'), ...tasks.map(taskView));
  changed();
}

function tickPicks(): void {
  for (const pick of picks) pick.checked = draft.tasks.some(({ exercise }) => exercise.id === pick.value);
}

function taskView(task: Task, index: number, tasks: Task[]): HTMLElement {
  const { title } = task.exercise;
  const points = el('input', {
    type: 'number',
    min: 0,
    max: 10_000,
    step: 'any',
    required: true,
    value: task.points,
    'aria-label': `Points for ${title}`,
  });
  points.addEventListener('input', () => (task.points = points.valueAsNumber || 0));
  const moveUp = (): void => {
    setTasks(tasks.toSpliced(index - 1, 2, task, tasks[index - 1]));
    named('tasks').children[index - 1].querySelector<HTMLElement>('button:enabled')!.focus();
  };
  const remove = (): void => {
    if (
      task.exercise.private &&
      !confirm(`Remove "${title}"? It is your own, and is kept only in copies that you have downloaded.`)
    )
      return;
    setTasks(tasks.toSpliced(index, 1));
    tickPicks();
    named('own').focus();
  };
  const icon = { class: 'button quiet icon' };
  return el(
    'li',
    {},
    el('span', {}, title),
    points,
    button('↑', moveUp, { ...icon, 'aria-label': `Move ${title} up`, disabled: index === 0 }),
    button('×', remove, { ...icon, 'aria-label': `Remove ${title}` }),
  );
}

function showDraft(next: Draft): void {
  draft = next;
  for (const name of TEXT_FIELDS) named(name, form).value = draft[name];
  for (const name of SWITCHES) named(name, form).checked = draft[name];
  setTasks(draft.tasks);
  tickPicks();
}

function replaceDraft(next: Draft): void {
  const own = draft.tasks.some(({ exercise }) => exercise.private);
  if (
    !own ||
    confirm(
      "This replaces your draft, which has exercises of your own. Have you downloaded its teacher's copy?",
    )
  )
    showDraft(next);
}

function addTask(exercise: Exercise): void {
  setTasks([
    ...draft.tasks.filter((task) => task.exercise.id !== exercise.id),
    { exercise, points: DEFAULT_POINTS },
  ]);
}

async function togglePick(pick: HTMLInputElement): Promise<void> {
  if (!pick.checked) return setTasks(draft.tasks.filter(({ exercise }) => exercise.id !== pick.value));
  try {
    addTask(await stockExercise(pick.value));
  } catch (error) {
    pick.checked = false;
    throw error;
  }
}

async function linkTo(students: Assignment): Promise<string> {
  try {
    return new URL(`${href('/assignment/')}#${await pack(students)}`, location.href).href;
  } catch (error) {
    if (error instanceof LinkError) return '';
    throw error;
  }
}

async function issue(): Promise<void> {
  await picking;
  const before = JSON.stringify(draft);
  const teacher = assignmentOf(draft);
  const students = await studentsCopy(teacher, (exercise) => pageJudge.observeSolution(exercise));
  const link = await linkTo(students);
  if (before !== JSON.stringify(draft)) return;
  issued = { teacher, students };
  named('link').value = named<HTMLAnchorElement>('preview').href = link;
  named('with-link').hidden = !link;
  named('solution-notice').textContent = solutionNotice(students);
  named('local').hidden = !link || location.hostname !== 'localhost';
  named('without-link').hidden = Boolean(link);
  named('copy').textContent = 'Copy';
  named('issued').hidden = false;
  named('issued').scrollIntoView({ block: 'nearest' });
  named('teacher-copy').focus();
}

async function makeOwn(fragment = ''): Promise<void> {
  await (await import('./own-exercise')).openOwnExercise(new URLSearchParams(fragment), addTask);
}

/** The course plan and cells link here. */
async function followAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  const outlines: Outline[] = JSON.parse(form.dataset.outlines!);
  const outline = outlines[Number(new URLSearchParams(fragment).get('week')) - 1];
  if (!outline && !fragment.startsWith('cell=')) return;
  history.replaceState(null, '', location.pathname);
  if (!outline) return makeOwn(fragment);
  const tasks = Object.entries(outline.exercises).map(async ([id, points]) => ({
    points,
    exercise: await stockExercise(id),
  }));
  replaceDraft({
    ...blankDraft(),
    title: outline.title,
    instructions: outline.instructions,
    tasks: await Promise.all(tasks),
  });
}

export default function mount(): void {
  form.addEventListener('input', () => {
    for (const name of TEXT_FIELDS) draft[name] = named(name, form).value;
    for (const name of SWITCHES) draft[name] = named(name, form).checked;
    changed();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const create = named('create');
    create.ariaDisabled = 'true';
    await attempt(issue);
    create.ariaDisabled = 'false';
  });
  for (const pick of picks)
    pick.addEventListener('change', () => (picking = picking.then(() => attempt(() => togglePick(pick)))));
  onClick('own', () => attempt(makeOwn));
  onClick('clear', () => replaceDraft(blankDraft()));
  onClick('teacher-copy', () => downloadJson(`${slug(draft.title)}-TEACHER-ONLY.json`, issued!.teacher));
  onClick('students-copy', () => downloadJson(`${slug(draft.title)}-for-students.json`, issued!.students));
  onClick('copy', async () => {
    named('link').select();
    await attempt(async () => {
      await navigator.clipboard.writeText(named('link').value);
      named('copy').textContent = 'Copied';
    });
  });
  onFiles(named('reopen'), ([file]) =>
    attempt(async () => replaceDraft(draftOf(readTeachersAssignment(await readJsonFile(file))))),
  );
  fill(named('zones'), ...Intl.supportedValuesOf('timeZone').map((value) => el('option', { value })));
  showDraft(draft);
  // Otherwise this tab's next change would write over what another has added.
  addEventListener('storage', ({ key }) => key === DRAFT_KEY && showDraft(storedDraft()));
  picking = attempt(followAddress);
  named('builder').inert = false;
}
