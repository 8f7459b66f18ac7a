// A student's feedback as one page, with no script and nothing to fetch.
import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { totalPoints, type Assignment } from '../assignment';
import { answerView, verdictView } from '../results-view';
import resultStyles from '../results.css?raw';
import { adaptersOf, describeLateness, STATUS_LABELS, type StudentScore, type TaskScore } from './scores';

const PAGE_STYLES = `
body { max-width: 46rem; margin: 3rem auto; padding: 0 1rem; background: #fff; color: #1d1c1a; font: 1rem/1.5 system-ui, sans-serif; }
h1, h2 { font-family: Georgia, serif; font-weight: 500; line-height: 1.2; }
h2 { display: flex; justify-content: space-between; gap: 1rem; margin-top: 3rem; }
section pre.diff { max-height: none; }
h2 span { white-space: nowrap; }
.comment { padding: 0.75rem 1rem; border-radius: 6px; background: #eceefc; white-space: pre-wrap; }
footer { margin-top: 3rem; color: #67645d; font-size: 0.85rem; }
`;

export function describeScore(assignment: Assignment, student: StudentScore): string {
  const { status, score, raw, penalty } = student;
  if (score === null) return `No mark: ${STATUS_LABELS[status].toLowerCase()}.`;
  const deduction = penalty ? ` (${raw}, less ${penalty}: ${describeLateness(student).toLowerCase()})` : '';
  return `Mark: ${score} of ${totalPoints(assignment)}${deduction}.`;
}

function commentView(comment: string): Element | null {
  return comment ? h('p.comment', comment) : null;
}

function taskView({ task, answer, verdict, points, overridden, comment }: TaskScore): Element {
  return h(
    'section',
    h('h2', task.exercise.title, ' ', h('span', `${points ?? '–'} of ${task.points}`)),
    overridden ? h('p', 'These points were set by your teacher.') : null,
    commentView(comment),
    answer === undefined ? h('p', 'No answer.') : answerView(task.exercise, answer),
    verdict ? verdictView(task.exercise, verdict) : null,
  );
}

export function feedbackPage(assignment: Assignment, student: StudentScore): string {
  const adapters = adaptersOf(student).join('; ');
  const page = h(
    'html',
    { lang: 'en' },
    h(
      'head',
      h('meta', { charSet: 'utf-8' }),
      h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      h('title', `${assignment.title}: feedback`),
      h('style', PAGE_STYLES + resultStyles),
    ),
    h(
      'body',
      h('h1', assignment.title),
      h('p', h('b', student.name), h('br'), describeScore(assignment, student)),
      commentView(student.comment),
      student.handIn ? student.tasks.map(taskView) : student.notes.map((note) => h('p', note)),
      h(
        'footer',
        'Regraded by Fenceline from the text of your answers.',
        adapters && ` Shaders ran on ${adapters}.`,
      ),
    ),
  );
  return `<!doctype html>\n${toHtml(page)}\n`;
}
