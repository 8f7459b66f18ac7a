// The debug layer's messages, and what the program printed.
import type { Counted, Message } from '../../src/run/messages';

import { counted } from '../../src/text/counted';
import type { Finding } from '../../src/findings/finding';
import type { Batch } from '../../src/sandbox/protocol';
import { ruleHref } from '../../src/site/href';
import { button, el, fill, isOn, setOn, setText } from './dom';
import { withCode } from '../ui/format';
import type { LiveCell } from './live-cell';

const STARTING = 'Starting…';
const LOG_LINES = 50;
/** Counts and the log change every frame, which is faster than anyone reads. */
const REFRESH_MS = 250;

/** Mistakes in the text and limits of this site, which are no concern of a debug layer. */
const OF_THE_TEXT =
  /^(NOT_JUDGED|SYNTAX|RUNTIME|INTERNAL|SHADER|ADAPTER|GPU_FAILURE|WORK_SKIPPED|STEP_LIMIT|MEMORY_LIMIT)/;

const REAL_LAYER: Record<Finding['realLayer'], string> = {
  reports: '',
  'gpu-based': 'The real debug layer reports this only with GPU-based validation.',
  silent: 'The real debug layer stays silent about this.',
};

export function prose(text: string): (Node | string)[] {
  return withCode(text, (code) => el('code', {}, code));
}

export function ruleName({ rule, id }: Finding): HTMLElement {
  const name = id === undefined ? rule : `${rule} #${id}`;
  return el('a', { class: 'cell-rule', href: ruleHref(rule) }, name);
}

export function lineButton(live: LiveCell, line: number, file?: string): HTMLElement | undefined {
  if (line <= 0) return undefined;
  const label = file ? `${file}:${line}` : `line ${line}`;
  return button(label, () => live.reveal(file ?? live.cell.program, line), { class: 'cell-link' });
}

function showInTime(live: LiveCell, finding: Finding): void {
  live.host.paused = true;
  live.scope.show(finding);
  live.draw();
}

function item(
  live: LiveCell,
  { finding, consequences }: Message,
  counts: Map<Counted, HTMLElement>,
): HTMLElement {
  const { severity, message, fix, line, file, related = [], time, rule } = finding;
  const count = el('span', { class: 'cell-count' });
  counts.set(finding, count);
  const inTime = time > 0 && live.cell.views.includes('timeline');
  const sites = related.filter((site) => !new RegExp(`line ${site.line}\\b`).test(message));
  const followers = consequences.map((other) => el('li', {}, ruleName(other), ' ', ...prose(other.message)));
  return el(
    'div',
    { class: 'cell-message', 'data-severity': severity, 'data-rule': rule },
    el(
      'p',
      { class: 'cell-message-head' },
      el('span', { class: 'visually-hidden' }, `${severity}: `),
      ruleName(finding),
      lineButton(live, line, file),
      inTime && button('on the timeline', () => showInTime(live, finding), { class: 'cell-link' }),
      count,
    ),
    el('p', {}, ...prose(message)),
    ...sites.map((site) =>
      el('p', { class: 'cell-aside' }, lineButton(live, site.line), ' ', ...prose(site.label)),
    ),
    el(
      'p',
      { class: 'cell-aside' },
      el('b', {}, 'Fix: '),
      ...prose(fix),
      ' ',
      !OF_THE_TEXT.test(rule) && REAL_LAYER[finding.realLayer],
    ),
    followers.length > 0 &&
      el(
        'details',
        {},
        el('summary', {}, `${counted(followers.length, 'message')} that this led to`),
        el('ul', {}, ...followers),
      ),
  );
}

function verdictOf(live: LiveCell, messages: Message[]): { tone: string; text: string } {
  const errors = messages.filter(({ finding }) => finding.severity === 'error').length;
  const warnings = messages.length - errors;
  const text = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')]
    .filter(Boolean)
    .join(', ');
  if (text) return { tone: errors ? 'fault' : 'warn', text };
  if (!live.debugLayer) return { tone: 'off', text: 'Off, as in a release build' };
  return live.host.dataset.status ? { tone: 'good', text: 'No messages' } : { tone: 'off', text: STARTING };
}

export function bindMessages(live: LiveCell): void {
  const [panel, verdict] = [live.part('messages'), live.part('verdict')];
  const [list, printed] = [el('div'), el('pre', { class: 'cell-log' })];
  const counts = new Map<Counted, HTMLElement>();
  let log: Batch['log'] = [];
  let refreshing: ReturnType<typeof setTimeout> | undefined;
  panel.append(list, printed);

  function refresh(): void {
    refreshing = undefined;
    for (const [{ count }, element] of counts)
      setText(element, count > 1 ? `${count.toLocaleString('en')} times` : '');
    setText(printed, log.map(({ text }) => text).join('\n'));
    panel.hidden = counts.size === 0 && log.length === 0;
  }

  function show(): void {
    const messages = live.messages.list(live.debugLayer);
    const { tone, text } = verdictOf(live, messages);
    verdict.dataset.tone = tone;
    setText(verdict, text);
    counts.clear();
    fill(list, ...messages.map((message) => item(live, message, counts)));
    refresh();
  }

  live.action('layer', (toggle) => {
    setOn(toggle, (live.debugLayer = !isOn(toggle)));
    live.emit('settings');
    live.draw();
  });
  live.on('settings', show);
  live.on('findings', show);
  live.on('start', () => (log = []));
  live.on('batch', (batch) => {
    if (verdict.textContent === STARTING) show();
    if (batch.log.length > 0) log = [...log, ...batch.log].slice(-LOG_LINES);
    if (batch.log.length + batch.findings.length > 0) refreshing ??= setTimeout(refresh, REFRESH_MS);
  });
}
