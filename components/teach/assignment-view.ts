// An assignment as a student works on it and hands it in.
import { counted } from '../../src/text/counted';
import { totalPoints, type Assignment, type Task } from '../../src/course/assignment';
import { describeExercise, needsWebGpu } from '../../src/course/exercise/kinds';
import { answerTo, createHandIn, handInName, parseStudent, type HandIn } from '../../src/course/hand-in';
import { assignmentScope, BOOK_SCOPE, type SavedWork } from '../../src/course/saved-work';
import { button, el, fill } from '../cell/dom';
import { reporting } from '../exercise/files';
import { hasWebGpu } from '../exercise/judge';
import { markdown } from '../exercise/markdown';
import { showProgress } from '../exercise/progress';
import { canKeep, keep, NOT_KEPT, store, storedWork } from '../exercise/storage';
import { savedWork, Workspace } from '../exercise/workspace';
import { downloadJson, named } from './page';

const STUDENT_KEY = 'fenceline:student';
const DUE = new Intl.DateTimeFormat(undefined, {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});

const titlesOf = (tasks: Task[]): string => tasks.map(({ exercise }) => `“${exercise.title}”`).join(', ');

export class AssignmentView {
  private readonly work: SavedWork[];
  private adapter?: string;
  private downloaded?: string;

  private constructor(readonly handout: Assignment) {
    this.work = handout.tasks.map(({ exercise }) => savedWork(assignmentScope(handout.id), exercise));
  }

  static async open(handout: Assignment): Promise<AssignmentView> {
    const { title, instructions, due, tasks } = handout;
    const view = new AssignmentView(handout);
    const [introduction, ...prompts] = await Promise.all(
      [instructions, ...tasks.map(({ exercise }) => exercise.prompt)].map(markdown),
    );
    const overdue = due && Date.parse(due) < Date.now() ? ' That has passed.' : '';
    document.title = `${title} · Fenceline`;
    fill(document.querySelector('h1')!, title);
    fill(
      named('terms'),
      `${counted(totalPoints(handout), 'point')}. `,
      due ? `Due ${DUE.format(new Date(due))}, your time.${overdue}` : 'No deadline.',
    );
    fill(named('instructions'), instructions && introduction);
    tasks.forEach((task, index) => view.addTask(task, index, prompts[index]));
    view.bindHandIn();
    named('work').hidden = false;
    void view.warn();
    return view;
  }

  /** What it replaces goes into each task's history. */
  restore({ answers, student }: HandIn): void {
    const restored = this.handout.tasks.filter(({ exercise }, index) => {
      const answer = answerTo(answers, exercise);
      if (answer !== undefined) this.work[index].replace(answer, 'Before restoring a hand-in');
      return answer !== undefined;
    });
    named('student-name').value ||= student.name;
    named('student-id').value ||= student.id;
    fill(
      named('handed'),
      `Restored ${restored.length} of ${this.work.length} answers. What they replaced is in each task's history.`,
    );
  }

  private get answers(): HandIn['answers'] {
    const texts = this.handout.tasks.map(({ exercise }, index) => [exercise.id, this.work[index].work.text]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  }

  private async warn(): Promise<void> {
    const { tasks } = this.handout;
    const warnings: string[] = [];
    const add = (warning: string): void => {
      warnings.push(warning);
      fill(named('warnings'), warnings.join('\n'));
    };
    const cannotRun = (lacked: string, affected: Task[]): void =>
      add(
        `This browser has no ${lacked}, so it cannot run ${titlesOf(affected)}. You can still write your answers and hand them in.`,
      );
    const programs = tasks.filter(({ exercise: { kind } }) => kind === 'sync' || kind === 'schedule');
    const shaders = tasks.filter(({ exercise }) => needsWebGpu(exercise));
    if (!canKeep())
      add(`${NOT_KEPT} Download your hand-in before you close this page: that file restores your work.`);
    if (programs.length > 0 && !('WebAssembly' in window)) cannotRun('WebAssembly', programs);
    if (shaders.length > 0 && !(await hasWebGpu())) cannotRun('WebGPU', shaders);
  }

  private addTask({ exercise, points }: Task, index: number, prompt: HTMLElement): void {
    const saved = this.work[index];
    const id = `task-${index + 1}`;
    const badge = (): HTMLElement => el('span', { class: 'badge progress-badge' });
    const row = el(
      'li',
      {},
      el('a', { href: `#${id}` }, exercise.title),
      badge(),
      el('span', {}, counted(points, 'point')),
    );
    const slot = el('div', { class: 'workspace-slot', hidden: true });
    const label = el('p', { class: 'label' }, `${counted(points, 'point')} · ${describeExercise(exercise)}`);
    const header = el('header', {}, label, badge(), el('h2', {}, `${index + 1}. ${exercise.title}`));
    let opened: Promise<unknown> | undefined;
    const start = button(
      '',
      () => {
        slot.hidden = !slot.hidden;
        refresh();
        const chapterText = storedWork(BOOK_SCOPE, exercise.id).text;
        const onVerdict = ({ adapter }: { adapter?: string }): void =>
          void (this.adapter = adapter ?? this.adapter);
        opened ??= reporting(named('alert'), () =>
          Workspace.open(slot, {
            exercise,
            saved,
            chapterText,
            onVerdict,
            showsSolution: this.handout.solutions,
          }),
        );
      },
      { class: 'button start' },
    );
    prompt.classList.add('prompt');
    const card = el(
      'section',
      { class: 'exercise ui', id, tabindex: -1, 'data-exercise': exercise.id },
      header,
      prompt,
      start,
      slot,
    );

    const refresh = (): void => {
      const answered = answerTo(this.answers, exercise) !== undefined;
      // The present answer is what will be graded, so an earlier success does not count here.
      const passes = answered && exercise.checks.every((check) => saved.work.passed?.includes(check.id));
      for (const view of [row, card])
        showProgress(view, passes ? 'solved' : 'started', passes ? 'Passes' : answered ? 'Answered' : '');
      start.textContent = slot.hidden ? (answered ? 'Continue' : 'Start') : 'Close';
      start.ariaExpanded = String(!slot.hidden);
      if (this.downloaded && this.downloaded !== JSON.stringify(this.answers)) {
        this.downloaded = undefined;
        fill(
          named('handed'),
          'You have changed an answer since you downloaded. Download again before you submit.',
        );
      }
    };
    saved.onChange(refresh);
    refresh();
    named('contents').append(row);
    named('tasks').append(card);
  }

  private bindHandIn(): void {
    const [form, name, id] = [named('hand-in'), named('student-name'), named('student-id')];
    ({ name: name.value, id: id.value } = parseStudent(store.getItem(STUDENT_KEY)));
    form.addEventListener('input', () =>
      keep(STUDENT_KEY, JSON.stringify({ version: 1, name: name.value, id: id.value })),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.handIn({ name: name.value.trim(), id: id.value.trim() });
    });
    addEventListener('beforeunload', (event) => {
      if (this.work.some(({ kept, work }) => !kept && work.text) && !this.downloaded) event.preventDefault();
    });
  }

  /** From memory, and without running anything, so that nothing can hold it up. */
  private handIn(student: HandIn['student']): void {
    const { answers, adapter, handout } = this;
    const claimed = Object.fromEntries(
      handout.tasks.map(({ exercise }, index) => [exercise.id, this.work[index].work.passed ?? []]),
    );
    const handIn = createHandIn(handout, {
      student,
      savedAt: new Date().toISOString(),
      answers,
      claimed,
      adapter,
    });
    const unanswered = handout.tasks.filter(({ exercise }) => answerTo(answers, exercise) === undefined);
    downloadJson(handInName(handIn), handIn);
    this.downloaded = JSON.stringify(answers);
    fill(
      named('handed'),
      el(
        'p',
        {},
        el('b', {}, 'Downloaded, not yet submitted.'),
        ' Upload ',
        el('code', {}, handInName(handIn)),
        ' where your teacher asked for it.',
      ),
      el(
        'p',
        { class: unanswered.length > 0 && 'notice' },
        unanswered.length > 0 ? `Unanswered: ${titlesOf(unanswered)}.` : 'Every task has an answer.',
      ),
      !student.id &&
        el(
          'p',
          {},
          'It has no student id. That matters only if you do not hand it in through Canvas or Moodle.',
        ),
    );
  }
}
