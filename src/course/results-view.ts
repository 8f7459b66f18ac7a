// A verdict as a tree of elements, for the exercise, the grading page and the feedback file alike.
// Text only ever becomes text nodes.
import type { Element } from 'hast';
import { h } from 'hastscript';
import { isPointer } from '../project/files';
import { counted } from '../text/counted';
import { INLINE_FORMULA } from '../text/dollars';
import type { Check } from './exercise/checks';
import { projectIn } from './exercise/project-text';
import type { Exercise } from './exercise/schema';
import { checkTitle, formatNumber } from './exercise/titles';
import { fileChanges, gutterOf, linesAgainst } from './file-changes';
import { placeOf, type CheckResult, type Evidence, type Verdict } from './judge/verdict';

export const STATUS_WORDS = {
  passed: ['✓', 'Passed'],
  failed: ['✗', 'Failed'],
  skipped: ['–', 'Not run'],
  teacher: ['…', 'Marked later'],
  unjudged: ['?', 'Could not be checked'],
};

function vector(values: string[]): string {
  return values.length === 1 ? values[0] : `(${values.join(', ')})`;
}

function evidenceView(evidence: Evidence): Element | null {
  if (evidence.kind === 'pictures') {
    const pictures = { Expected: evidence.expected, Yours: evidence.actual, Difference: evidence.difference };
    return h(
      'div.check-pictures',
      Object.entries(pictures).map(([name, src]) =>
        h('figure', h('img', { src, alt: `${name} picture` }), h('figcaption', name)),
      ),
    );
  }
  if (evidence.kind === 'numbers') {
    const rows: [string, string[]][] = [
      ...evidence.inputs.map(([name, value]): [string, string[]] => [name, value.map(formatNumber)]),
      ['Expected', evidence.expected],
      ['Yours', evidence.actual],
      ['Difference', evidence.actual.map((value, index) => formatNumber(+value - +evidence.expected[index]))],
    ];
    return h(
      'table.check-numbers',
      evidence.inputs.length > 0 ? h('caption', 'The first of them') : null,
      h(
        'tbody',
        rows.map(([name, values]) => h('tr', h('th', { scope: 'row' }, name), h('td', vector(values)))),
      ),
    );
  }
  // The story's last sentence is the message itself.
  const steps = evidence.story?.slice(0, -1) ?? [];
  if (steps.length === 0) return null;
  return h(
    'ol.check-story',
    steps.map(({ file, line, text }) =>
      h('li', inline(text, 'message'), line ? h('small', ` ${file ? `${file}, ` : ''}line ${line}`) : null),
    ),
  );
}

/** An author's line has `code` and $formulas$. A message, which may quote the reader, has only code. */
const SET_APART = { line: new RegExp(`(\`[^\`]+\`|${INLINE_FORMULA.source})`), message: /(`[^`]+`)/ };

function inline(text: string, kind: keyof typeof SET_APART = 'line'): (Element | string)[] {
  return text.split(SET_APART[kind]).map((part, index) => {
    if (index % 2 === 0) return part;
    return h(part.startsWith('$') ? 'code.language-math' : 'code', part.slice(1, -1));
  });
}

export function titleView(check: Check): Element {
  return h('span', inline(checkTitle(check)));
}

function checkView(check: Check, result: CheckResult, concealed: boolean): Element {
  const [sign, word] = STATUS_WORDS[result.status];
  const worth = check.points === 0 ? 'required' : '';
  const { rule, message } = result;
  const where = [rule ? [h('code', { dataRule: rule }, rule), ' '] : [], placeOf(result)].flat();
  const title = concealed && !check.title ? 'Hidden check' : titleView(check);
  const details = [
    message ? h('p', where, inline(message, 'ask' in check ? 'line' : 'message')) : null,
    result.evidence ? evidenceView(result.evidence) : null,
    result.fix ? h('p', inline(result.fix, 'message')) : null,
  ];
  return h(
    'li.check',
    { dataStatus: result.status, dataCheck: check.id },
    h('span.check-sign', { role: 'img', ariaLabel: word }, sign),
    h(
      'div',
      h('p.check-title', title, worth ? [' ', h('small', worth)] : null),
      concealed ? [] : details,
      result.status === 'failed' && check.advice ? h('p', inline(check.advice)) : null,
    ),
  );
}

/** With `forStudent`, a hidden check shows only its title, its result and its author's advice. */
export function verdictView(exercise: Exercise, verdict: Verdict, forStudent = true): Element {
  return h(
    'ul.checks',
    exercise.checks.map((check) =>
      checkView(
        check,
        verdict.checks.find(({ id }) => id === check.id)!,
        forStudent && !!check.hidden,
      ),
    ),
  );
}

export interface LineComment {
  file: string;
  line: number;
  text: string;
}

function diffView(starter: string | undefined, answer: string, comments: LineComment[] = []): Element {
  const lines = linesAgainst(starter, answer).flatMap((line) => [
    h(!line.number ? 'del' : line.added ? 'ins' : 'span', { dataLine: gutterOf(line) }, `${line.text}\n`),
    ...comments
      .filter((comment) => comment.line === line.number)
      .map(({ text }) => h('span.line-comment', { role: 'note' }, text)),
  ]);
  return h('pre.diff', { tabIndex: 0 }, lines);
}

function projectView(starter: string, answer: string, comments: LineComment[]): Element {
  const { files, prose } = projectIn(answer);
  const views = fileChanges(projectIn(starter).files, files).map(
    ({ name, state, isChanged, before, text }) => {
      const own = comments.filter(({ file }) => file === name);
      const label = [
        h('code', name),
        ' ',
        h('small', state, own.length > 0 ? `, ${counted(own.length, 'comment')}` : ''),
      ];
      if (text === undefined || isPointer(text)) return h('p', label);
      return h(
        'details',
        { open: isChanged || own.length > 0 },
        h('summary', label),
        diffView(before, text, own),
      );
    },
  );
  return h('div.project-files', views, prose ? h('blockquote.written', prose) : null);
}

/** What the student wrote, in the form that suits its kind. */
export function answerView(
  { kind, starter, checks }: Exercise,
  answer: string,
  comments: LineComment[] = [],
): Element {
  if (kind === 'project') return projectView(starter, answer, comments);
  if (kind === 'explain') return h('blockquote.written', answer);
  if (kind === 'schedule') return h('p', 'Schedule: ', h('code', answer));
  if (kind !== 'predict') return diffView(starter, answer);
  const lines = answer.split('\n');
  return h(
    'ol',
    checks.map((_, index) => h('li', lines[index] || 'No answer')),
  );
}
