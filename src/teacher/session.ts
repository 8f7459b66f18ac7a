// The class that the grading page has open: what the teacher has brought, and what has been made of it.
import { batch, computed, signal } from '@preact/signals';
import { readTeachersAssignment } from '../course/assignment';
import { InputError, readJsonFile, readTextFile } from '../course/documents';
import { describeFilling } from '../course/grading/exports';
import { describeConflict, Marks, type Mark } from '../course/grading/marks';
import { regrade, type Verdicts } from '../course/grading/regrade';
import { scoreClass, type ClassInputs } from '../course/grading/scores';
import { sortFiles, withSubmissions } from '../course/grading/sort-files';
import { readUploads, type NamedFile } from '../course/grading/uploads';
import type { Judge, Verdict } from '../course/judge/verdict';
import { readGradebook, type ColumnNames } from '../course/lms/gradebook';
import type { StorageProblem } from '../storage/shelf';
import type { Vault } from '../storage/vault';
import { Trouble } from '../student/trouble';

export type Decision = Mark extends infer Each
  ? Each extends Mark
    ? Omit<Each, 'by' | 'at'>
    : never
  : never;

interface Brought {
  version: 1;
  assignment?: NamedFile;
  submissions: NamedFile[];
  gradebook?: NamedFile;
  columns: ColumnNames;
}

interface Needs {
  /** Holds what was brought, and each assignment's marks. */
  classes: Vault;
  verdicts: Vault;
  createJudges(): (Judge & { stop(): void })[];
}

type Problems = { submissions?: InputError; gradebook?: InputError };

const FILES_KEY = 'files';
const NOTHING: Brought = { version: 1, submissions: [], columns: {} };

const marksKey = ({ assignment }: Marks): string => `marks:${assignment}`;

export class GradingSession {
  readonly trouble = new Trouble();
  readonly brought = signal(NOTHING);
  /** Absent until there is an assignment. Its marks and verdicts change in place, and then it is renewed. */
  readonly inputs = signal<ClassInputs | undefined>(undefined);
  readonly students = computed(() =>
    this.inputs.value?.uploads.length ? scoreClass(this.inputs.value) : [],
  );
  readonly problems = signal<Problems>({});
  readonly conflicts = signal<string[]>([]);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly progress = signal({ done: 0, total: 0 });
  readonly marker = signal('');
  /** A later, smaller write may succeed where that of the files did not. */
  private readonly filesProblem = signal<StorageProblem | undefined>(undefined);
  private verdicts: Verdicts = new Map();
  private needs!: Needs;
  private queue = Promise.resolve();

  get storageProblem(): StorageProblem | undefined {
    return this.filesProblem.value ?? (this.inputs.value && this.needs.classes.problem.value);
  }

  /** One after another, so that files dropped in quick succession all count. */
  attempt(action: () => unknown): Promise<void> {
    return (this.queue = this.queue.then(() => this.trouble.attempt(action)));
  }

  /** Opens the class that is stored, and from then on follows other tabs. */
  start(needs: Needs): Promise<void> {
    this.needs = needs;
    needs.classes.follow((key) => void this.attempt(() => this.follow(key)));
    return this.attempt(() => this.resume());
  }

  /** Another assignment starts another class. The marks of the earlier one stay stored. */
  async bring(files: NamedFile[]): Promise<void> {
    const open = this.inputs.value?.assignment.id;
    const { assignment, gradebook, marks, submissions } = await sortFiles(files, open);
    if (marks.length > 0 && !assignment && !open)
      throw new InputError('Add the assignment before its marks.');
    const earlier = assignment && open && assignment.id !== open ? NOTHING : this.brought.value;
    this.conflicts.value = [];
    await this.change({
      assignment: assignment ?? earlier.assignment,
      gradebook: gradebook ?? earlier.gradebook,
      columns: gradebook ? {} : earlier.columns,
      submissions: await withSubmissions(earlier.submissions, submissions),
    });
    for (const file of marks) {
      const conflicts = this.inputs.value!.marks.merge(file).map(describeConflict);
      this.conflicts.value = [...this.conflicts.value, ...conflicts];
      await this.marksChanged();
    }
  }

  async change(changes: Partial<Brought>): Promise<void> {
    this.running.value?.abort();
    this.brought.value = { ...this.brought.value, ...changes };
    await this.needs.classes.write(FILES_KEY, this.brought.value);
    this.filesProblem.value = this.needs.classes.problem.value;
    await this.read();
  }

  async decide(decision: Decision): Promise<void> {
    this.inputs.value!.marks.set({ ...decision, by: this.marker.value.trim(), at: new Date().toISOString() });
    await this.marksChanged();
    if (decision.field === 'file') void this.grade();
  }

  async forget(): Promise<void> {
    this.close();
    await Promise.all([this.needs.classes.clear(), this.needs.verdicts.clear()]);
  }

  /** Judges what has not been judged. */
  async grade(): Promise<void> {
    this.running.value?.abort();
    const inputs = this.inputs.value;
    if (!inputs) return;
    const running = (this.running.value = new AbortController());
    const judges = this.needs.createJudges();
    running.signal.addEventListener('abort', () => judges.forEach((judge) => judge.stop()));
    await regrade({
      ...inputs,
      judges,
      signal: running.signal,
      keep: (key, verdict) => this.needs.verdicts.write(key, verdict),
      progress: (done, total) => (this.progress.value = { done, total }),
    });
    running.abort();
    batch(() => {
      if (this.running.value === running) this.running.value = undefined;
      this.renew();
    });
  }

  private close(): void {
    this.running.value?.abort();
    this.verdicts = new Map();
    batch(() => {
      this.brought.value = NOTHING;
      this.inputs.value = this.filesProblem.value = undefined;
      this.problems.value = {};
      this.conflicts.value = [];
    });
  }

  private async resume(): Promise<void> {
    this.running.value?.abort();
    for (const [key, verdict] of await this.needs.verdicts.entries<Verdict>())
      this.verdicts.set(key, verdict);
    this.brought.value = (await this.needs.classes.read<Brought>(FILES_KEY)) ?? NOTHING;
    await this.read();
  }

  /** Another tab's marks are only read, or the two would answer each other for ever. */
  private async follow(key: string | undefined): Promise<void> {
    if (key === undefined) return this.close();
    if (key === FILES_KEY) return this.resume();
    const marks = this.inputs.value?.marks;
    if (!marks || key !== marksKey(marks)) return;
    const chosen = JSON.stringify(marks.all('file'));
    marks.merge((await this.needs.classes.read(key)) ?? marks.toJSON());
    this.renew();
    if (chosen !== JSON.stringify(marks.all('file'))) void this.grade();
  }

  private async read(): Promise<void> {
    const brought = this.brought.value;
    if (!brought.assignment) return;
    const problems: Problems = {};
    const unusable = (part: keyof Problems) => (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      problems[part] = error;
      return undefined;
    };
    const assignment = readTeachersAssignment(await readJsonFile(brought.assignment.blob));
    const earlier = this.inputs.value?.marks;
    const marks = earlier?.assignment === assignment.id ? earlier : new Marks(assignment.id);
    const uploads =
      brought.submissions.length > 0
        ? await readUploads(brought.submissions).catch(unusable('submissions'))
        : [];
    const gradebook =
      brought.gradebook &&
      (await readTextFile(brought.gradebook.blob)
        .then((text) => {
          const read = readGradebook(text, assignment.title, brought.columns);
          // This refuses one that cannot take the marks.
          describeFilling(assignment, read);
          return read;
        })
        .catch(unusable('gradebook')));
    await this.syncMarks(marks);
    if (brought !== this.brought.value) return;
    batch(() => {
      this.problems.value = problems;
      this.inputs.value = { assignment, marks, gradebook, uploads: uploads ?? [], verdicts: this.verdicts };
      void this.grade();
    });
  }

  /** Takes in what is stored, from an earlier visit or another tab, and stores the whole. */
  private syncMarks(marks: Marks): Promise<void> {
    return this.needs.classes.update(marksKey(marks), (stored) => {
      if (stored) marks.merge(stored);
      return marks.toJSON();
    });
  }

  private async marksChanged(): Promise<void> {
    this.renew();
    await this.syncMarks(this.inputs.value!.marks);
    this.renew();
  }

  private renew(): void {
    this.inputs.value &&= { ...this.inputs.value };
  }
}
