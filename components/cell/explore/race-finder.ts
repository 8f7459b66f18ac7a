// "Find a race": searches the orders of threads and queues, in a worker of its own.
import { defaultInputs } from '../../../src/cell/cell';
import { Readback } from '../../../src/course/readback';
import { counted } from '../../../src/text/counted';
import { Sandbox } from '../../../src/sandbox/client';
import type { CheckFinding, CheckReport } from '../../../src/sandbox/protocol';
import { button, el, fill } from '../dom';
import type { LiveCell } from '../live-cell';
import { lineButton, prose, ruleName } from '../messages';
import { sharedDevice } from '../shared-device';
import { openPanel, type Panel } from './panel';
import { waitsFigure } from './waits';

const BADGES = { pass: ['good', 'Nothing found'], fail: ['fault', 'Fails'], unjudged: ['', 'Not judged'] };

function replayButtons(live: LiveCell, replay: string): HTMLElement[] {
  const play = (): Promise<void> => {
    live.host.paused = false;
    return live.replay(replay);
  };
  const share = async (): Promise<void> => {
    if (live.strategy.kind !== 'replay' || live.strategy.replay !== replay) await live.replay(replay);
    await (await import('../sharing')).share(live);
  };
  return [
    button('Replay', play),
    button('Take over by hand', () => live.beScheduler(replay)),
    ...(live.host.options.scratch ? [] : [button('Link to this schedule', share)]),
  ];
}

function story(live: LiveCell, finding: CheckFinding): HTMLElement {
  const { story: lines, waits, replay, fix, message, severity, line, file } = finding;
  const steps = lines.map(({ text, line }) => el('li', {}, ...prose(text), ' ', lineButton(live, line)));
  return el(
    'div',
    { class: 'cell-message', 'data-severity': severity },
    el('p', { class: 'cell-message-head' }, ruleName(finding), lineButton(live, line, file)),
    steps.length > 0 ? el('ol', { class: 'explore-story' }, ...steps) : el('p', {}, ...prose(message)),
    waits?.some(({ blocked }) => blocked) && waitsFigure(waits),
    el('p', { class: 'cell-aside' }, el('b', {}, 'Fix: '), ...prose(fix)),
    steps.length > 0 && el('p', { class: 'explore-tools' }, ...replayButtons(live, replay)),
  );
}

function showReport(
  live: LiveCell,
  { status, body }: Panel,
  { verdict, earned, findings, notes, adapter }: CheckReport,
): void {
  const [tone, word] = BADGES[verdict];
  fill(status, el('span', { class: `badge ${tone}` }, word), ' ', earned);
  fill(
    body,
    ...findings.map((finding) => story(live, finding)),
    ...[...notes, ...(adapter ? [`Its shaders ran on ${adapter}.`] : [])].map((note) =>
      el('p', { class: 'cell-aside' }, note),
    ),
  );
  const first = findings.find(({ story }) => story.length > 0);
  if (first) void live.replay(first.replay);
}

export async function findRace(live: LiveCell): Promise<void> {
  const panel = openPanel(live, 'Find a race');
  const { status, tools, body, signal } = panel;
  const sandbox = new Sandbox();
  const again = button('Search again', () => findRace(live));
  const [bar, tried] = [el('progress', { 'aria-label': 'Search' }), el('span', { class: 'cell-aside' })];
  const stop = (message: string): void => {
    sandbox.terminate();
    fill(status, message);
    fill(tools, again);
    fill(body);
  };
  signal.addEventListener('abort', () => sandbox.terminate());
  live.on('texts', () => stop('The program has changed since this search.'), signal);
  if (live.strategy.kind !== 'timed') void live.start({ kind: 'timed' });
  fill(status, 'Trying the orders of threads and queues…');
  fill(
    tools,
    tried,
    bar,
    button('Cancel', () => (stop('Cancelled.'), again.focus())),
  );

  // The search draws nothing, so it takes the small sizes that a software adapter gets.
  const inputs = { ...defaultInputs(live.cell, true), ...live.chosenInputs };
  let pausedCell = false;
  const readback = new Readback(() => {
    // Each of hundreds of reads would wait behind a frame of the cell's.
    pausedCell = !live.host.paused;
    live.host.paused = true;
    return sharedDevice();
  });
  const resume = (): void => {
    if (pausedCell) live.host.paused = pausedCell = false;
  };
  try {
    const report = await sandbox.check(
      { ...live.program, inputs },
      live.cell.check,
      ({ schedules, spent }) => {
        bar.value = spent;
        tried.textContent = counted(schedules, 'schedule');
      },
      readback.read,
    );
    stop('');
    resume();
    showReport(live, panel, { ...report, adapter: readback.adapter });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  } finally {
    resume();
    void readback.close();
  }
}

export async function replayFromLink(live: LiveCell, replay: string): Promise<void> {
  const { status, tools, close, signal } = openPanel(live, 'A shared schedule');
  fill(status, 'Threads and queues take their turns in the order that the link holds.');
  fill(tools, ...replayButtons(live, replay));
  live.on('texts', close, signal);
  await live.replay(replay);
}
