// A student at work on one exercise: the answer, and what its checks last said.
import { batch, signal } from '@preact/signals';
import type { Exercise } from '../course/exercise/schema';
import { firstFailure, isUnjudged, passedIds, type Judge, type Verdict } from '../course/judge/verdict';
import { SavedWork, workKey, type Store } from '../course/saved-work';
import { counted } from '../text/counted';

function solves(verdict: Verdict): boolean {
  return passedIds(verdict).length > 0 && !firstFailure(verdict) && !isUnjudged(verdict);
}

export class Attempt {
  readonly saved: SavedWork;
  readonly checking = signal(false);
  readonly checked = signal<{ text: string; verdict: Verdict } | undefined>(undefined);

  constructor(
    readonly exercise: Exercise,
    store: Store,
    scope: string,
    private readonly judge: Judge,
  ) {
    this.saved = new SavedWork(store, workKey(scope, exercise.id), exercise.revision);
  }

  get text(): string {
    return this.saved.work.text ?? this.exercise.starter;
  }

  /** The last verdict, while it is about the text on show. */
  get verdict(): Verdict | undefined {
    const checked = this.checked.value;
    return checked?.text === this.text ? checked.verdict : undefined;
  }

  get solved(): boolean {
    const { verdict } = this;
    return !this.checking.value && verdict !== undefined && solves(verdict);
  }

  /** Nothing is left to do: no check fails, or a written answer meets its rubric. */
  get done(): boolean {
    const { verdict, exercise, saved } = this;
    if (exercise.kind === 'explain')
      return saved.work.solved && saved.work.passed?.length === exercise.checks.length;
    return verdict !== undefined && !firstFailure(verdict) && !isUnjudged(verdict);
  }

  get summary(): string {
    const { verdict } = this;
    if (this.checking.value) return 'Checking…';
    if (!verdict) return this.checked.value ? 'Changed since it was checked.' : '';
    const [passed, { length }] = [passedIds(verdict).length, verdict.checks];
    if (firstFailure(verdict)) return `Not yet: ${passed} of ${counted(length, 'check')} passed.`;
    if (isUnjudged(verdict)) return 'This could not be checked here.';
    if (passed === length) return 'Solved.';
    return passed > 0 ? 'Every check that you can see has passed.' : 'It is marked after you hand in.';
  }

  get hints(): string[] {
    return this.exercise.hints.slice(0, this.saved.work.hintsShown);
  }

  type(text: string): void {
    if (text !== this.text) this.saved.type(text);
  }

  showHint(): void {
    if (this.hints.length < this.exercise.hints.length) this.saved.showHint();
  }

  /** For a written answer: the lines of the rubric that its writer finds met. */
  markOwn(met: string[]): void {
    const { text, exercise } = this;
    if (this.saved.work.text === undefined) this.saved.type(text);
    this.saved.checked(
      text,
      met,
      met.length === exercise.checks.length && text.trim() !== '',
      'Marked by you',
    );
  }

  async check(): Promise<Verdict | undefined> {
    if (this.checking.value) return undefined;
    const { text } = this;
    this.checking.value = true;
    const verdict = await this.judge.judge(this.exercise, text);
    const [passed, solved] = [passedIds(verdict), solves(verdict)];
    batch(() => {
      this.checking.value = false;
      this.checked.value = { text, verdict };
      this.saved.checked(
        text,
        passed,
        solved,
        solved ? 'Solved' : `Checked: ${passed.length} of ${verdict.checks.length} passed`,
      );
    });
    return verdict;
  }
}
