import type { Assignment } from '../../src/course/assignment';
import {
  describeLateness,
  STATUS_LABELS,
  type Status,
  type StudentScore,
  type TaskScore,
} from '../../src/course/grading/scores';
import { button, el } from '../cell/dom';

const TONES: Partial<Record<Status, string>> = {
  graded: 'good',
  'to-mark': 'warn',
  'needs-review': 'warn',
  'unknown-student': 'warn',
  unreadable: 'fault',
  'wrong-assignment': 'fault',
};

export function statusBadge(status: Status): HTMLElement {
  return el('span', { class: `badge ${TONES[status] ?? ''}` }, STATUS_LABELS[status]);
}

function pointsCell({ task, points, answer, overridden }: TaskScore): HTMLElement {
  if (answer === undefined && !overridden)
    return el('td', { class: 'number faint', title: 'No answer' }, '–');
  const share = (points ?? 0) / (task.points || 1);
  return el(
    'td',
    { class: 'number shaded', style: `--share: ${Math.min(share, 1)}`, title: overridden && 'Set by hand' },
    `${points ?? '?'}${overridden ? '*' : ''}`,
  );
}

function rowOf(student: StudentScore, open: () => void): HTMLElement {
  const { id, name, status, tasks, raw, penalty, score, notes } = student;
  const remarks = [describeLateness(student), ...notes].filter(Boolean).join('. ');
  return el(
    'tr',
    { 'data-student': id },
    el('th', { scope: 'row' }, button(name, open, { class: 'link' }), name !== id && el('small', {}, id)),
    el('td', {}, statusBadge(status)),
    ...tasks.map(pointsCell),
    el(
      'td',
      { class: 'number' },
      penalty > 0 && el('small', {}, `${raw} − ${penalty} = `),
      el('b', {}, String(score ?? '–')),
    ),
    el('td', { class: 'remarks', title: remarks }, remarks),
  );
}

export function classTable(
  { tasks }: Assignment,
  students: StudentScore[],
  open: (index: number) => void,
): HTMLElement {
  const heading = (text: string, kind?: string): HTMLElement => el('th', { scope: 'col', class: kind }, text);
  const titles = tasks.map(({ exercise }) => heading(exercise.title, 'number task'));
  return el(
    'table',
    { class: 'class-table' },
    el(
      'thead',
      {},
      el(
        'tr',
        {},
        heading('Student'),
        heading('Status'),
        ...titles,
        heading('Score', 'number'),
        heading('Notes'),
      ),
    ),
    el('tbody', {}, ...students.map((student, index) => rowOf(student, () => open(index)))),
  );
}
