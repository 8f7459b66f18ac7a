// Which students the teacher is looking at: in the table, and one by one on the sheet.
import { signal } from '@preact/signals';
import type { StudentScore } from '../course/grading/scores';
import { fold } from '../course/lms/gradebook';
import type { GradingSession } from './session';

interface Round {
  /** The students that Previous and Next go through. */
  ids: string[];
  index: number;
  /** Marking one exercise for the whole class shows that one alone. */
  only?: string;
}

export class Review {
  readonly words = signal('');
  readonly troubledOnly = signal(false);
  readonly round = signal<Round | undefined>(undefined);
  /** The id of the student on whom the sheet closed, whose row takes the focus. */
  readonly lastSeen = signal<string | undefined>(undefined);

  constructor(readonly session: GradingSession) {}

  get listed(): StudentScore[] {
    const words = fold(this.words.value);
    return this.session.students.value.filter(
      ({ id, name, status, notes }) =>
        fold(`${name} ${id}`).includes(words) &&
        (!this.troubledOnly.value || status !== 'graded' || notes.length > 0),
    );
  }

  get student(): StudentScore | undefined {
    const round = this.round.value;
    return round && this.session.students.value.find(({ id }) => id === round.ids[round.index]);
  }

  open(students: StudentScore[], index: number, only?: string): void {
    this.round.value = { ids: students.map(({ id }) => id), index, only };
  }

  step(by: number): void {
    const round = this.round.value;
    if (round?.ids[round.index + by] !== undefined) this.round.value = { ...round, index: round.index + by };
  }

  close(): void {
    this.lastSeen.value = this.student?.id ?? this.lastSeen.value;
    this.round.value = undefined;
  }
}
