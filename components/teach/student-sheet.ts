// One student's work, and the controls with which a teacher marks it.
import { digest } from '../../src/course/digest';
import type { Exercise } from '../../src/course/exercise/schema';
import { describeScore } from '../../src/course/grading/feedback';
import {
  adaptersOf,
  describeLateness,
  type StudentScore,
  type TaskScore,
} from '../../src/course/grading/scores';
import { passedIds } from '../../src/course/judge/verdict';
import { answerView, titleView, verdictView } from '../../src/course/results-view';
import { button, el, fill } from '../cell/dom';
import type { LiveCell } from '../cell/live-cell';
import { markdown } from '../exercise/markdown';
import { show } from '../exercise/show';
import { statusBadge } from './class-table';
import type { GradingSession } from './grading-session';
import { named, onClick } from './page';

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function labelled<Control extends Field>(
  label: string | Node,
  control: Control,
  onChange: (control: Control) => unknown,
): HTMLElement {
  control.addEventListener('change', () => control.reportValidity() && onChange(control));
  return control.type === 'checkbox'
    ? el('label', { class: 'tick' }, control, label)
    : el('label', {}, label, control);
}

/** An assistant who marks may never have seen the exercise. */
function questionView({ prompt, explanation = '' }: Exercise): HTMLElement {
  const view = el('details', {}, el('summary', {}, 'The question and the model answer'));
  const typeset = async (): Promise<void> =>
    view.append(await markdown(`${prompt}\n\n**Model answer.** ${explanation}`));
  view.addEventListener('toggle', typeset, { once: true });
  return view;
}

export class StudentSheet {
  private readonly dialog = named<HTMLDialogElement>('student');
  /** The students that Previous and Next go through. */
  private ids: string[] = [];
  private index = 0;
  /** Marking one exercise for the whole class shows that one alone. */
  private only?: string;
  private replays: LiveCell[] = [];

  constructor(private readonly session: GradingSession) {
    onClick('previous', () => this.go(this.index - 1));
    onClick('next', () => this.go(this.index + 1));
    onClick('close', () => this.dialog.close());
    this.dialog.addEventListener('close', () => {
      this.endReplays();
      document
        .querySelector<HTMLElement>(`[data-student="${CSS.escape(this.ids[this.index])}"] button`)
        ?.focus({ preventScroll: true });
    });
  }

  private get student(): StudentScore | undefined {
    return this.session.students.find(({ id }) => id === this.ids[this.index]);
  }

  open(students: StudentScore[], index: number, only?: string): void {
    [this.ids, this.only] = [students.map(({ id }) => id), only];
    this.dialog.showModal();
    this.go(index);
  }

  /** Renews the figures, and leaves the fields that the teacher is typing in. */
  refresh(): void {
    const { student } = this;
    if (!this.dialog.open) return;
    if (!student) return this.dialog.close();
    const facts = [
      student.score === null ? '' : describeScore(this.session.inputs!.assignment, student),
      student.penalty ? '' : describeLateness(student),
    ];
    fill(named('student-title'), student.name);
    fill(named('student-score'), statusBadge(student.status), ` ${facts.join(' ')}`);
    fill(named('student-notes'), student.notes.join('\n'));
    for (const { task, points } of student.tasks) {
      const figure = this.dialog.querySelector(`[data-task="${task.exercise.id}"] h3 span`);
      if (figure) fill(figure, `${points ?? '?'} of ${task.points}`);
    }
  }

  private go(index: number): void {
    if (index < 0 || index >= this.ids.length) return;
    // Leaving a field is what saves it.
    if (named('student-body').contains(document.activeElement)) named('next').focus();
    this.index = index;
    this.endReplays();
    const student = this.student!;
    const tasks = student.tasks.filter(({ task }) => !this.only || task.exercise.id === this.only);
    fill(named('position'), `${index + 1} of ${this.ids.length}`);
    named('previous').ariaDisabled = String(index === 0);
    named('next').ariaDisabled = String(index === this.ids.length - 1);
    fill(
      named('student-body'),
      !this.only && this.generalView(student),
      ...tasks.map((task) => this.taskView(student, task)),
    );
    this.dialog.scrollTop = 0;
    this.refresh();
  }

  private endReplays(): void {
    for (const live of this.replays.splice(0)) live.destroy();
  }

  private fileChooser({ id, path, candidates, status }: StudentScore): HTMLElement | false {
    const { session } = this;
    if (status === 'unknown-student') {
      const enrolled = session.inputs!.gradebook!.students.map(({ id, name }) =>
        el('option', { value: id }, `${name} (${id})`),
      );
      const select = el('select', {}, el('option', { value: '' }, 'Choose a student'), ...enrolled);
      return labelled(
        'This file is by',
        select,
        ({ value }) => value && session.decide({ field: 'file', student: value, value: path! }),
      );
    }
    const given = session.inputs!.marks.get('file', id)?.value;
    const options = candidates.map((value) => el('option', { value, selected: value === given }, value));
    const select = el('select', {}, el('option', { value: '' }, 'Not chosen'), ...options);
    return (
      (candidates.length > 1 || Boolean(given)) &&
      labelled('The file that counts', select, async ({ value }) => {
        await session.decide({ field: 'file', student: id, value });
        this.go(this.index);
      })
    );
  }

  private generalView(student: StudentScore): HTMLElement {
    const { session } = this;
    const { id, path, comment, status, handIn } = student;
    const days = session.inputs!.marks.get('extension', id)?.value ?? 0;
    const adapters = adaptersOf(student).join('; ');
    const sources = [
      `Id ${id}`,
      path,
      adapters && `regraded on ${adapters}`,
      handIn?.adapter && `the student's adapter: ${handIn.adapter}`,
    ];
    return el(
      'section',
      { class: 'fields' },
      el('p', { class: 'aside' }, sources.filter(Boolean).join(' · ')),
      this.fileChooser(student),
      el(
        'div',
        { class: 'marking' },
        labelled(
          'Extension, days',
          el('input', { type: 'number', min: 0, step: 'any', value: days }),
          ({ valueAsNumber }) =>
            session.decide({ field: 'extension', student: id, value: valueAsNumber || 0 }),
        ),
        labelled('Comment to the student', el('textarea', { rows: 1 }, comment), ({ value }) =>
          session.decide({ field: 'comment', student: id, value }),
        ),
      ),
      labelled('Excused', el('input', { type: 'checkbox', checked: status === 'excused' }), ({ checked }) =>
        session.decide({ field: 'excused', student: id, value: checked }),
      ),
    );
  }

  private rubricView(student: string, { task: { exercise }, answer = '', verdict }: TaskScore): HTMLElement {
    const met = verdict ? passedIds(verdict) : [];
    const boxes = exercise.checks.map(({ id }) =>
      el('input', { type: 'checkbox', value: id, checked: met.includes(id) }),
    );
    const save = (): Promise<void> => {
      const value = boxes.filter(({ checked }) => checked).map((box) => box.value);
      return this.session.decide({
        field: 'rubric',
        student,
        exercise: exercise.id,
        answer: digest(answer),
        value,
      });
    };
    const none = button('It meets none', () => {
      for (const box of boxes) box.checked = false;
      void save();
    });
    const lines = exercise.checks.map((check, index) => labelled(show(titleView(check)), boxes[index], save));
    return el(
      'fieldset',
      { class: 'question' },
      el('legend', { class: 'label' }, 'Rubric'),
      ...lines,
      el('div', {}, none),
    );
  }

  private replayView({ task: { exercise }, answer = '', verdict }: TaskScore): HTMLElement {
    const place = el('div');
    const replay = async (): Promise<void> => {
      const { openCell, showFailure } = await import('../exercise/areas/exercise-cell');
      fill(place);
      const live = await openCell(place, exercise, answer, false);
      this.replays.push(live);
      if (exercise.kind === 'schedule') await live.beScheduler(answer.trim());
      else if (verdict) showFailure(live, exercise, verdict);
    };
    place.append(button('Replay on the timeline', replay));
    return place;
  }

  private taskView({ id: student }: StudentScore, score: TaskScore): HTMLElement {
    const { task, answer, verdict, points, overridden, comment } = score;
    const { exercise } = task;
    const about = { student, exercise: exercise.id };
    const answered = answer !== undefined;
    const override = el('input', {
      type: 'number',
      min: 0,
      step: 'any',
      value: overridden && points!,
      placeholder: 'As judged',
    });
    return el(
      'section',
      { class: 'fields student-task', 'data-task': exercise.id },
      el('h3', {}, exercise.title, ' ', el('span')),
      questionView(exercise),
      answered
        ? el(
            'div',
            { class: 'side-by-side' },
            show(answerView(exercise, answer)),
            exercise.kind === 'explain'
              ? this.rubricView(student, score)
              : verdict && show(verdictView(exercise, verdict, false)),
          )
        : el('p', { class: 'aside' }, 'No answer.'),
      answered && (exercise.kind === 'sync' || exercise.kind === 'schedule') && this.replayView(score),
      el(
        'div',
        { class: 'marking' },
        labelled('Points', override, ({ value }) =>
          this.session.decide({
            field: 'points',
            ...about,
            answer: digest(answer ?? ''),
            value: value === '' ? null : Number(value),
          }),
        ),
        labelled('Comment on this answer', el('textarea', { rows: 1 }, comment), ({ value }) =>
          this.session.decide({ field: 'comment', ...about, value }),
        ),
      ),
    );
  }
}
