// The page on which a teacher grades a class.
import { counted } from '../../src/text/counted';
import { totalPoints } from '../../src/course/assignment';
import { slug } from '../../src/course/documents';
import { describeFilling, feedbackZip, filledGradebook, scoresCsv } from '../../src/course/grading/exports';
import { NO_PENALTY, type LatePolicy } from '../../src/course/grading/late';
import type { ClassInputs, StudentScore } from '../../src/course/grading/scores';
import { describeStatuses, summarise } from '../../src/course/grading/summary';
import { fold, UnknownColumns } from '../../src/course/lms/gradebook';
import { button, download, el, fill } from '../cell/dom';
import { onFiles, reporting } from '../exercise/files';
import { summaryView } from './class-summary';
import { classTable } from './class-table';
import { GradingSession } from './grading-session';
import { downloadJson, fetchOwn, named, onClick, onDrop } from './page';
import { StudentSheet } from './student-sheet';

const SAMPLE_FILES = ['assignment.json', 'submissions.zip', 'gradebook.csv'];
const POLICY_FIELDS = Object.keys(NO_PENALTY) as (keyof LatePolicy)[];

const session = new GradingSession({
  changed: show,
  progress(done, total) {
    Object.assign(named('progress'), { max: total || 1, value: done });
    fill(named('judged'), `Judged ${done} of ${total} answers`);
  },
  notKept: () =>
    fill(
      named('not-kept'),
      'This browser is not keeping your marks. Download the marks file before you close the page.',
    ),
});
const sheet = new StudentSheet(session);

let queue = Promise.resolve();

/** One after another, so that files dropped in quick succession all count. */
function attempt(action: () => unknown): Promise<void> {
  return (queue = queue.then(() => reporting(named('alert'), action)));
}

function showSlot(name: string, file: string | undefined, detail: string | undefined, problem?: Error): void {
  const slot = named<HTMLElement>(name);
  slot.dataset.state = problem ? 'unusable' : file ? 'filled' : 'empty';
  fill(named('file', slot), file);
  fill(named('detail', slot), problem?.message ?? (file && detail));
}

function showColumns(): void {
  const { gradebook: problem } = session.problems;
  const gradebook = session.inputs?.gradebook;
  const header = problem instanceof UnknownColumns ? problem.header : gradebook?.header;
  const details = named<HTMLDetailsElement>('columns');
  details.hidden = !header;
  details.open ||= problem instanceof UnknownColumns;
  for (const select of details.querySelectorAll('select')) {
    const role = select.name.replace('column-', '') as keyof typeof session.brought.columns;
    fill(
      select,
      el('option', { value: '' }, role === 'grade' ? 'A new column' : 'None'),
      ...(header ?? []).map((value) => el('option', { value }, value)),
    );
    select.value = session.brought.columns[role] || (header?.[gradebook?.columns[role] ?? -1] ?? '');
    select.onchange = () => attempt(() => session.nameColumns({ [role]: select.value }));
  }
}

function showFiles(): void {
  const { brought, inputs, problems } = session;
  const { assignment, gradebook, uploads } = inputs ?? {};
  const [first, ...others] = brought.submissions;
  const waiting = 'Waiting for the assignment.';
  showSlot(
    'assignment-slot',
    brought.assignment?.path,
    assignment &&
      `${assignment.title}: ${counted(assignment.tasks.length, 'task')}, ${counted(totalPoints(assignment), 'point')}.`,
  );
  showSlot(
    'submissions-slot',
    first && first.path + (others.length > 0 ? ` and ${others.length} more` : ''),
    uploads ? `${counted(uploads.length, 'file')}.` : waiting,
    problems.submissions,
  );
  showSlot(
    'gradebook-slot',
    brought.gradebook?.path,
    gradebook
      ? `${counted(gradebook.students.length, 'student')}. ${describeFilling(assignment!, gradebook)}`
      : waiting,
    problems.gradebook,
  );
  showColumns();
}

function listedStudents(): StudentScore[] {
  const words = fold(named('find').value);
  const troubled = named('troubled').checked;
  return session.students.filter(
    ({ id, name, status, notes }) =>
      fold(`${name} ${id}`).includes(words) && (!troubled || status !== 'graded' || notes.length > 0),
  );
}

function showTable(): void {
  const listed = listedStudents();
  fill(
    named('table'),
    classTable(session.inputs!.assignment, listed, (index) => sheet.open(listed, index)),
  );
}

function markButtons({ assignment }: ClassInputs): HTMLElement[] {
  return assignment.tasks.flatMap(({ exercise }, index) => {
    const answered = session.students.filter(({ tasks }) => tasks[index].answer !== undefined);
    const open = answered.filter(({ tasks }) => tasks[index].points === null);
    if (exercise.kind !== 'explain' || answered.length === 0) return [];
    const start = (): void => sheet.open(answered, Math.max(0, answered.indexOf(open[0])), exercise.id);
    return button(`Mark “${exercise.title}”: ${open.length} left`, start, {
      class: open.length > 0 ? 'button primary' : 'button',
    });
  });
}

function showResults(inputs: ClassInputs): void {
  const { students } = session;
  const policy = inputs.marks.get('late')?.value ?? NO_PENALTY;
  const left = students.filter(({ score, status }) => score === null && status !== 'excused').length;
  fill(named('counts'), `${describeStatuses(students)}.`);
  fill(
    named('left-out'),
    inputs.gradebook && left > 0 && `The gradebook gets no mark for ${left} of them, rather than a zero.`,
  );
  fill(named('to-mark'), ...markButtons(inputs));
  fill(named('conflicts'), session.conflicts.join('\n'));
  named('get-gradebook').hidden = !inputs.gradebook;
  for (const name of POLICY_FIELDS) {
    if (named(name).valueAsNumber !== policy[name]) named(name).valueAsNumber = policy[name];
  }
  const summaries = summarise(inputs.assignment, students);
  fill(
    named('summaries'),
    ...summaries.map((summary) =>
      summaryView(summary, (failing) => sheet.open(failing, 0, summary.task.exercise.id)),
    ),
  );
  showTable();
}

function show(): void {
  const { inputs, students, running } = session;
  const unjudged = students.some(
    ({ status, tasks }) => status === 'needs-review' && tasks.some(({ points }) => points === null),
  );
  showFiles();
  named('running').hidden = !running || students.length === 0;
  named('retry').hidden = Boolean(running) || !unjudged;
  named('results').hidden = Boolean(running) || students.length === 0;
  if (inputs && !running) showResults(inputs);
  sheet.refresh();
}

function bring(files: File[]): void {
  // A copy, since a file on disk may change or go before the page is opened again.
  const copy = async (file: File): Promise<{ path: string; blob: Blob }> => ({
    path: file.name,
    blob: await new Response(file.stream()).blob(),
  });
  void attempt(async () => session.bring(await Promise.all(files.map(copy))));
}

async function bringSample(): Promise<void> {
  const files = SAMPLE_FILES.map(async (path) => ({
    path,
    blob: await (await fetchOwn(`/teach/sample/${path}`)).blob(),
  }));
  await session.bring(await Promise.all(files));
}

function offer(name: string, make: (inputs: ClassInputs, prefix: string) => unknown): void {
  onClick(name, () => attempt(() => make(session.inputs!, slug(session.inputs!.assignment.title))));
}

export default function mount(): void {
  offer('get-gradebook', ({ assignment, gradebook }, prefix) =>
    download(
      `${prefix}-gradebook-filled.csv`,
      filledGradebook(assignment, gradebook!, session.students),
      'text/csv',
    ),
  );
  offer('get-scores', ({ assignment }, prefix) =>
    download(`${prefix}-scores.csv`, scoresCsv(assignment, session.students), 'text/csv'),
  );
  offer('get-feedback', async ({ assignment }, prefix) =>
    download(`${prefix}-feedback.zip`, await feedbackZip(assignment, session.students), 'application/zip'),
  );
  offer('get-marks', ({ marks }, prefix) => downloadJson(`${prefix}-marks.json`, marks));

  void attempt(() => session.resume());
  onFiles(named('files'), bring);
  onDrop(bring);
  onClick('sample', () => attempt(bringSample));
  onClick('stop', () => session.running?.abort());
  onClick('retry', () => session.grade());
  onClick('remove-submissions', () => attempt(() => session.change({ submissions: [] })));
  onClick('remove-gradebook', () => attempt(() => session.change({ gradebook: undefined, columns: {} })));
  onClick(
    'forget',
    () =>
      confirm('Remove all classes and their marks from this browser? Files that you have downloaded stay.') &&
      attempt(() => session.forget()),
  );
  for (const name of ['find', 'troubled']) named(name).addEventListener('input', showTable);
  named('marker').addEventListener('input', () => (session.marker = named('marker').value.trim()));
  named('policy').addEventListener('change', () => {
    if (!POLICY_FIELDS.every((name) => named(name).reportValidity())) return;
    void session.decide({
      field: 'late',
      value: Object.fromEntries(POLICY_FIELDS.map((name) => [name, named(name).valueAsNumber])) as LatePolicy,
    });
  });
  named('grading').inert = false;
}
