import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { needsCompiler, readTeachersAssignment, totalPoints, type Assignment } from '../../course/assignment';
import { findAlike } from '../../course/copying/alike';
import { named, toJson } from '../../course/documents';
import { InputError } from '../../text/input-error';
import { describeFilling, openGradebook, openGroups } from '../../course/grading/class-files';
import { EXPORTS } from '../../course/grading/exports';
import { NO_PENALTY } from '../../course/grading/late';
import { LATE_POLICY, Marks } from '../../course/grading/marks';
import { regrade, type Verdicts } from '../../course/grading/regrade';
import { scoreClass, type ClassInputs } from '../../course/grading/scores';
import { broughtTogether, readUploads, type NamedFile } from '../../course/grading/uploads';
import { UnknownColumns, type ColumnNames } from '../../course/lms/gradebook';
import { COLUMN_ROLES } from '../../course/lms/moodle-words';
import { EXIT, print } from '../output';
import { classAsJson, describeClass } from './class-report';
import { fileAt, filesIn, keepOutOfGit, readJson, writeFile } from './files';
import { judgeCount, withJudges } from './judges';
import { latePolicyOf, type LateOptions } from './late-options';

interface Options extends LateOptions {
  gradebook?: string;
  groups?: string;
  column?: string[];
  marks?: string[];
  daysLate?: string[];
  overwrite?: boolean;
  jobs?: number;
  fresh?: boolean;
  out: string;
  json?: boolean;
}

const [MARKS, PROGRESS] = ['marks.json', 'progress.jsonl'];
const OUTPUTS = [MARKS, PROGRESS, ...Object.keys(EXPORTS)];

/** Each folder is one download, and so are the files that are named one by one. */
async function submittedFiles(paths: string[], own: string[]): Promise<NamedFile[]> {
  const folders = paths.filter((path) => statSync(path).isDirectory());
  const loose = Promise.all(paths.filter((path) => !folders.includes(path)).map((path) => fileAt(path)));
  return (await Promise.all([...folders.map((folder) => filesIn(folder, own)), loose])).flatMap(
    broughtTogether,
  );
}

async function opened<T>(
  path: string | undefined,
  open: (file: NamedFile) => Promise<T>,
): Promise<T | undefined> {
  if (path === undefined) return undefined;
  return open(await fileAt(path)).catch((error) => {
    const hint = error instanceof UnknownColumns && ` Name one as in --column ${error.role}=HEADING.`;
    throw named(path, hint ? new InputError(error.message + hint) : error);
  });
}

function columnNames(columns: string[] = []): ColumnNames {
  const names: ColumnNames = {};
  for (const column of columns) {
    const role = COLUMN_ROLES.find((role) => column.startsWith(`${role}=`));
    if (!role) throw new InputError(`--column ${column}: start with one of ${COLUMN_ROLES.join('=, ')}=.`);
    names[role] = column.slice(role.length + 1);
  }
  return names;
}

function loadMarks({ id }: Assignment, own: string, options: Options): Marks {
  const marks = new Marks(id);
  for (const path of [...(existsSync(own) ? [own] : []), ...(options.marks ?? [])])
    readJson(path, (file) => marks.merge(file));
  const before = marks.read(LATE_POLICY);
  const value = latePolicyOf(options, before.standing[0]?.value ?? NO_PENALTY);
  if (value && JSON.stringify(value) !== JSON.stringify(before.value))
    marks.decide({ subject: LATE_POLICY, value }, '');
  return marks;
}

/** "50311=2" holds for that student, and "0" for all whose lateness is a question. */
function settleLateness(inputs: ClassInputs, choice: string): void {
  const [, id, days] = /^(?:(.+)=)?(\d+)$/.exec(choice) ?? [];
  if (!days) throw new InputError(`--days-late ${choice}: write whole days, as in 0 or 50311=2.`);
  const students = scoreClass(inputs).filter((student) =>
    id ? student.id === id : student.questions.some(({ kind }) => kind === 'lateness'),
  );
  if (id && students.length === 0) throw new InputError(`--days-late ${choice}: nobody has the id ${id}.`);
  for (const { decided } of students)
    inputs.marks.decide({ subject: decided.daysLate.subject, value: Number(days) }, '');
}

/** A line for each verdict, appended as it comes. An interruption can spoil only its own line. */
function loadProgress(path: string): Verdicts {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return new Map(
    lines.flatMap((line) => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    }),
  );
}

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `\rJudged ${done} of ${total} answers` : '\r\x1b[K');
}

export async function grade(assignmentPath: string, submissions: string[], options: Options): Promise<void> {
  const { out } = options;
  const assignment = readJson(assignmentPath, readTeachersAssignment);
  const gradebook = await opened(options.gradebook, (file) =>
    openGradebook(file, assignment, columnNames(options.column)),
  );
  const groups = await opened(options.groups, openGroups);
  const given = [assignmentPath, options.gradebook ?? [], options.groups ?? [], options.marks ?? []].flat();
  const own = [...given, ...OUTPUTS.map((name) => join(out, name))].map((path) => resolve(path));
  const uploads = await readUploads(await submittedFiles(submissions, own));
  const marks = loadMarks(assignment, join(out, MARKS), options);

  keepOutOfGit(out, OUTPUTS);
  const progressPath = join(out, PROGRESS);
  if (options.fresh) rmSync(progressPath, { force: true });
  const inputs = { assignment, uploads, gradebook, groups, marks, verdicts: loadProgress(progressPath) };
  for (const choice of options.daysLate?.toSorted((a, b) => +b.includes('=') - +a.includes('=')) ?? [])
    settleLateness(inputs, choice);
  await withJudges(
    (judges) =>
      regrade({
        ...inputs,
        judges,
        keep: (key, verdict) => appendFileSync(progressPath, `\n${JSON.stringify([key, verdict])}`),
        progress: showProgress,
      }),
    options.jobs ?? judgeCount(needsCompiler(assignment)),
  );
  for (const {
    decided: { overwrite },
  } of options.overwrite ? scoreClass(inputs) : [])
    if (overwrite && overwrite.value === undefined)
      marks.decide({ subject: overwrite.subject, value: true }, '');
  await writeFile(join(out, MARKS), toJson(marks));

  const students = scoreClass(inputs);
  const graded = { assignment, gradebook, students, alike: findAlike(assignment, students) };
  const written = Object.entries(EXPORTS).filter(([name]) => gradebook || name !== 'gradebook-filled.csv');
  // One from an earlier run would pass for this run's.
  if (!gradebook) rmSync(join(out, 'gradebook-filled.csv'), { force: true });
  for (const [name, make] of written) await writeFile(join(out, name), await make(graded));
  print(
    options.json,
    { assignment: assignment.id, outOf: totalPoints(assignment), ...classAsJson(graded) },
    () => [
      ...describeClass(graded, marks),
      '',
      `Wrote ${[...written.map(([name]) => name), MARKS].join(', ')} in ${out}. ${gradebook ? describeFilling(assignment, gradebook) : ''}`.trim(),
    ],
  );
  if (
    students.some(
      ({ status, questions }) => status === 'needs-review' || questions.some(({ waits }) => !waits),
    )
  )
    process.exitCode = EXIT.findings;
}
