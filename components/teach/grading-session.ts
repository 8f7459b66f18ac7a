// The class that the grading page has open: what the teacher has brought, and what has been made of it.
import { readTeachersAssignment } from '../../src/course/assignment';
import { InputError, readJsonFile, readTextFile } from '../../src/course/documents';
import { describeFilling } from '../../src/course/grading/exports';
import { describeConflict, Marks, type Mark } from '../../src/course/grading/marks';
import { regrade, type Verdicts } from '../../src/course/grading/regrade';
import { scoreClass, type ClassInputs, type StudentScore } from '../../src/course/grading/scores';
import { sortFiles, withSubmissions } from '../../src/course/grading/sort-files';
import { readUploads, type NamedFile } from '../../src/course/grading/uploads';
import { readGradebook, type ColumnNames } from '../../src/course/lms/gradebook';
import { createJudge } from '../exercise/judge';
import { ClassStore, type Brought } from './class-store';

export type Decision = Mark extends infer Each
  ? Each extends Mark
    ? Omit<Each, 'by' | 'at'>
    : never
  : never;

interface Listener {
  changed(): void;
  progress(done: number, total: number): void;
  notKept(): void;
}

/** Each has a sandbox and perhaps a device of its own. */
const MOST_JUDGES = 8;

function nothingBrought(): Brought {
  return { version: 1, submissions: [], columns: {} };
}

export class GradingSession {
  brought = nothingBrought();
  /** Absent until there is an assignment. */
  inputs?: ClassInputs;
  students: StudentScore[] = [];
  problems: { submissions?: InputError; gradebook?: InputError } = {};
  conflicts: string[] = [];
  running?: AbortController;
  marker = '';
  private verdicts: Verdicts = new Map();
  private readonly store: ClassStore;

  constructor(private readonly listener: Listener) {
    this.store = new ClassStore(listener.notKept);
  }

  async resume(): Promise<void> {
    this.verdicts = await this.store.loadVerdicts();
    this.brought = (await this.store.loadFiles()) ?? this.brought;
    await this.read();
  }

  /** Another assignment starts another class. The marks of the earlier one stay stored. */
  async bring(files: NamedFile[]): Promise<void> {
    const open = this.inputs?.assignment.id;
    const { assignment, gradebook, marks, submissions } = await sortFiles(files, open);
    if (marks.length > 0 && !assignment && !open)
      throw new InputError('Add the assignment before its marks.');
    const earlier = assignment && open && assignment.id !== open ? nothingBrought() : this.brought;
    this.conflicts = [];
    await this.change({
      assignment: assignment ?? earlier.assignment,
      gradebook: gradebook ?? earlier.gradebook,
      columns: gradebook ? {} : earlier.columns,
      submissions: await withSubmissions(earlier.submissions, submissions),
    });
    for (const file of marks) {
      this.conflicts.push(...this.inputs!.marks.merge(file).map(describeConflict));
      await this.marksChanged();
    }
  }

  async change(changes: Partial<Brought>): Promise<void> {
    this.brought = { ...this.brought, ...changes };
    await this.read();
  }

  nameColumns(columns: ColumnNames): Promise<void> {
    return this.change({ columns: { ...this.brought.columns, ...columns } });
  }

  async decide(decision: Decision): Promise<void> {
    this.inputs!.marks.set({ ...decision, by: this.marker, at: new Date().toISOString() });
    await this.marksChanged();
    if (decision.field === 'file') void this.grade();
  }

  async forget(): Promise<void> {
    this.running?.abort();
    await this.store.forget();
    [this.verdicts, this.inputs, this.conflicts] = [new Map(), undefined, []];
    await this.change(nothingBrought());
  }

  /** Judges what has not been judged. */
  async grade(): Promise<void> {
    this.running?.abort();
    const { inputs, listener } = this;
    if (!inputs) return;
    const running = (this.running = new AbortController());
    const judges = Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_JUDGES) }, createJudge);
    running.signal.addEventListener('abort', () => judges.forEach((judge) => judge.stop()));
    this.score();
    await regrade({
      ...inputs,
      judges,
      signal: running.signal,
      keep: (key, verdict) => this.store.saveVerdict(key, verdict),
      progress: listener.progress,
    });
    running.abort();
    if (this.running === running) this.running = undefined;
    this.score();
  }

  private async unlessUnusable<T>(
    part: keyof GradingSession['problems'],
    read: () => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems[part] = error;
    }
  }

  private async read(): Promise<void> {
    this.running?.abort();
    this.problems = {};
    const { brought } = this;
    await this.store.saveFiles(brought);
    if (!brought.assignment) return this.score();
    const assignment = readTeachersAssignment(await readJsonFile(brought.assignment.blob));
    const marks = this.inputs?.assignment.id === assignment.id ? this.inputs.marks : new Marks(assignment.id);
    const uploads = await this.unlessUnusable('submissions', async () =>
      brought.submissions.length > 0 ? readUploads(brought.submissions) : [],
    );
    const gradebook = await this.unlessUnusable('gradebook', async () => {
      const read =
        brought.gradebook &&
        readGradebook(await readTextFile(brought.gradebook.blob), assignment.title, brought.columns);
      if (read) describeFilling(assignment, read);
      return read;
    });
    await this.store.syncMarks(marks);
    if (brought !== this.brought) return;
    this.inputs = { assignment, marks, gradebook, uploads: uploads ?? [], verdicts: this.verdicts };
    void this.grade();
  }

  private async marksChanged(): Promise<void> {
    await this.store.syncMarks(this.inputs!.marks);
    this.score();
  }

  private score(): void {
    this.students = this.inputs?.uploads.length ? scoreClass(this.inputs) : [];
    this.listener.changed();
  }
}
