import {
  appendFileSync,
  existsSync,
  mkdirSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { readTeachersAssignment, totalPoints, type Assignment } from '../../course/assignment';
import { InputError, naming, toJson } from '../../course/documents';
import { describeFilling, feedbackZip, filledGradebook, scoresCsv } from '../../course/grading/exports';
import { NO_PENALTY } from '../../course/grading/late';
import { describeConflict, Marks } from '../../course/grading/marks';
import { regrade, type Verdicts } from '../../course/grading/regrade';
import { adaptersOf, scoreClass, STATUS_LABELS, type StudentScore } from '../../course/grading/scores';
import { describeMean, describeStatuses, summarise } from '../../course/grading/summary';
import { readUploads, type NamedFile } from '../../course/grading/uploads';
import {
  COLUMN_ROLES,
  readGradebook,
  UnknownColumns,
  type ColumnNames,
  type Gradebook,
} from '../../course/lms/gradebook';
import { EXIT, print, printable } from '../output';
import { readJson, readText, writeFile } from './files';
import { withJudges } from './judges';

interface Options {
  gradebook?: string;
  column?: string[];
  marks?: string[];
  latePenalty?: number;
  lateCap?: number;
  grace?: number;
  jobs?: number;
  fresh?: boolean;
  out: string;
  json?: boolean;
}

/** `own` are the teacher's files and folders, which may lie among the submissions. */
async function filesAt(path: string, own: string[]): Promise<NamedFile[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path}: no such file or folder.`);
  if (!stats.isDirectory()) return [{ path: basename(path), blob: await openAsBlob(path) }];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter(
      (name) =>
        statSync(join(path, name)).isFile() &&
        !own.some((other) => (resolve(path, name) + sep).startsWith(resolve(other) + sep)),
    )
    .sort();
  return Promise.all(
    names.map(async (name) => ({
      path: name.replaceAll(sep, '/'),
      blob: await openAsBlob(join(path, name)),
    })),
  );
}

function loadGradebook(path: string, { title }: Assignment, columns: string[] = []): Gradebook {
  const names: ColumnNames = {};
  for (const column of columns) {
    const role = COLUMN_ROLES.find((role) => column.startsWith(`${role}=`));
    if (!role) throw new InputError(`--column ${column}: start with one of ${COLUMN_ROLES.join('=, ')}=.`);
    names[role] = column.slice(role.length + 1);
  }
  const text = readText(path);
  return naming(path, () => {
    try {
      return readGradebook(text, title, names);
    } catch (error) {
      throw error instanceof UnknownColumns
        ? new InputError(`${error.message} Name them as in --column id=HEADING.`)
        : error;
    }
  });
}

function loadMarks(
  { id }: Assignment,
  own: string,
  { marks: others = [], latePenalty, lateCap, grace }: Options,
): Marks {
  const marks = new Marks(id);
  for (const path of [...(existsSync(own) ? [own] : []), ...others]) {
    for (const conflict of readJson(path, (file) => marks.merge(file)))
      console.error(printable(describeConflict(conflict)));
  }
  if ((latePenalty ?? lateCap ?? grace) !== undefined) {
    const { percentPerDay, capPercent, graceMinutes } = marks.get('late')?.value ?? NO_PENALTY;
    const value = {
      percentPerDay: latePenalty ?? percentPerDay,
      capPercent: lateCap ?? capPercent,
      graceMinutes: grace ?? graceMinutes,
    };
    marks.set({ field: 'late', value, by: '', at: new Date().toISOString() });
  }
  return marks;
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

function describeClass(assignment: Assignment, students: StudentScore[]): string[] {
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
  const flagged = students.filter(({ status, notes }) => status !== 'graded' || notes.length > 0);
  return [
    `${assignment.title}: ${describeStatuses(students)}.`,
    '',
    ...summarise(assignment, students).map((summary) => {
      const [most] = summary.failures;
      const stuck = most
        ? `; commonest failure: ${most.rule ?? most.check.id} (${most.students.length})`
        : '';
      return `  ${summary.task.exercise.title}: ${describeMean(summary).toLowerCase()}${stuck}`;
    }),
    '',
    ...flagged.map(
      ({ id, name, status, notes }) =>
        `  ${oneLine([`${name} (${id}): ${STATUS_LABELS[status]}.`, ...notes].join(' '))}`,
    ),
  ];
}

export async function grade(assignmentPath: string, submissions: string[], options: Options): Promise<void> {
  const { out } = options;
  const assignment = readJson(assignmentPath, readTeachersAssignment);
  const gradebook = options.gradebook
    ? loadGradebook(options.gradebook, assignment, options.column)
    : undefined;
  const filling = gradebook && describeFilling(assignment, gradebook);
  const own = [out, assignmentPath, options.gradebook ?? [], options.marks ?? []].flat();
  const files = await Promise.all(submissions.map((path) => filesAt(path, own)));
  const uploads = await readUploads(files.flat());
  const [marksPath, progressPath] = [join(out, 'marks.json'), join(out, 'progress.jsonl')];
  const marks = loadMarks(assignment, marksPath, options);

  // Students' names and marks do not belong in a repository.
  if (mkdirSync(out, { recursive: true })) writeFileSync(join(out, '.gitignore'), '*\n');
  await writeFile(marksPath, toJson(marks));
  if (options.fresh) rmSync(progressPath, { force: true });
  const inputs = { assignment, uploads, gradebook, marks, verdicts: loadProgress(progressPath) };
  await withJudges(
    (judges) =>
      regrade({
        ...inputs,
        judges,
        keep: (key, verdict) => appendFileSync(progressPath, `\n${JSON.stringify([key, verdict])}`),
        progress: showProgress,
      }),
    options.jobs,
  );

  const students = scoreClass(inputs);
  const written = {
    'scores.csv': scoresCsv(assignment, students),
    'feedback.zip': await feedbackZip(assignment, students),
    ...(gradebook && { 'gradebook-filled.csv': filledGradebook(assignment, gradebook, students) }),
  };
  for (const [name, contents] of Object.entries(written)) await writeFile(join(out, name), contents);
  const rows = students.map((student) => {
    const { id, name, status, score, raw, daysLate, penalty, notes } = student;
    const tasks = Object.fromEntries(
      student.tasks.map(({ task, points }) => [task.exercise.id, student.handIn ? points : null]),
    );
    return { id, name, status, score, raw, daysLate, penalty, tasks, adapters: adaptersOf(student), notes };
  });
  print(options.json, { assignment: assignment.id, outOf: totalPoints(assignment), students: rows }, () => [
    ...describeClass(assignment, students),
    '',
    `Wrote ${[...Object.keys(written), 'marks.json'].join(', ')} in ${out}. ${filling ?? ''}`.trim(),
  ]);
  if (students.some(({ status }) => status === 'needs-review')) process.exitCode = EXIT.findings;
}
