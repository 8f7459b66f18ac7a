import { counted } from '../../src/text/counted';
import type { StudentScore } from '../../src/course/grading/scores';
import { describeMean, type CommonFailure, type TaskSummary } from '../../src/course/grading/summary';
import { titleView } from '../../src/course/results-view';
import { button, el } from '../cell/dom';
import { show } from '../exercise/show';

const FAILURES_SHOWN = 4;
/** With fewer answers, a check that nobody passes says nothing about the check. */
const ENOUGH_TO_SUSPECT = 8;

function rateView({ check, passed, tried }: TaskSummary['checks'][number]): HTMLElement {
  const suspect = passed === 0 && tried >= ENOUGH_TO_SUSPECT;
  return el(
    'li',
    { style: `--share: ${passed / (tried || 1)}` },
    el(
      'span',
      {},
      show(titleView(check)),
      ' ',
      suspect && el('span', { class: 'badge warn' }, 'Nobody passes: is it right?'),
    ),
    el('span', { class: 'number' }, `${passed} of ${tried}`),
  );
}

function failureView(
  { rule, message, students }: CommonFailure,
  open: (students: StudentScore[]) => void,
): HTMLElement {
  const count = counted(students.length, 'student');
  return el(
    'li',
    {},
    button(count, () => open(students), { class: 'link' }),
    el('p', {}, rule && el('code', {}, rule), ' ', message),
  );
}

export function summaryView(summary: TaskSummary, open: (students: StudentScore[]) => void): HTMLElement {
  const { task, marked, checks, failures } = summary;
  return el(
    'section',
    { class: 'panel task-summary' },
    el('h3', {}, task.exercise.title),
    el('p', { class: 'aside' }, describeMean(summary)),
    marked > 0 && el('ul', { class: 'rates', 'aria-label': 'Pass rates' }, ...checks.map(rateView)),
    failures.length > 0 && el('p', { class: 'label' }, 'Common failures'),
    failures.length > 0 &&
      el(
        'ul',
        { class: 'failures' },
        ...failures.slice(0, FAILURES_SHOWN).map((failure) => failureView(failure, open)),
      ),
  );
}
