// "Be the scheduler": the reader chooses who moves next, and wins by breaking the program.
import { counted } from '../../../src/text/counted';
import type { Finding } from '../../../src/findings/finding';
import type { ActorState, Batch } from '../../../src/sandbox/protocol';
import { decodeReplay, encodeReplay } from '../../../src/schedule/replay';
import { button, el, fill, setText } from '../dom';
import type { LiveCell } from '../live-cell';
import { lineButton, ruleName } from '../messages';
import { openPanel } from './panel';
import { waitsFigure } from './waits';

function situation({ status, blocked, next }: ActorState): string {
  if (blocked) return `Blocked: waits for ${blocked.reason}.`;
  if (next) return `Next it ${next.label}.`;
  return status === 'ended' ? 'Has ended.' : 'Has nothing to do.';
}

/** Cards last through a game, so that the focus stays on the button that was pressed. */
class Card {
  readonly element: HTMLElement;
  private readonly name = el('b');
  private readonly details = el('div');
  private readonly step: HTMLElement;

  constructor(
    private readonly live: LiveCell,
    { id, kind }: ActorState,
  ) {
    this.step = button('Step', () => this.step.ariaDisabled === 'true' || live.runner.choose(id), {
      class: 'button primary',
    });
    const side = el('span', { class: 'label' }, kind === 'queue' ? 'GPU' : 'CPU');
    this.element = el(
      'div',
      { class: 'explore-actor' },
      el('p', {}, side, this.name, this.step),
      this.details,
    );
  }

  show(actor: ActorState, over: boolean): void {
    const variables = Object.entries(actor.variables ?? {})
      // Neither a constant nor an object that is named after its variable has anything to tell.
      .filter(([name, value]) => name !== value && !/^[A-Z][A-Z_]+$/.test(name))
      .map(([name, value]) => el('li', {}, `${name} = ${value}`));
    setText(this.name, actor.name);
    this.element.dataset.status = actor.status;
    this.step.ariaLabel = `Step ${actor.name}`;
    this.step.ariaDisabled = String(over || actor.status !== 'ready');
    fill(
      this.details,
      el('p', {}, situation(actor), ' ', actor.next && lineButton(this.live, actor.next.line)),
      variables.length > 0 && el('ul', { class: 'explore-variables' }, ...variables),
    );
  }
}

function pointAtLines(live: LiveCell, actors: ActorState[]): void {
  const threads = actors.filter(({ kind, next }) => kind === 'thread' && next);
  const lines = new Set(threads.map(({ next }) => next!.line));
  const namesAt = (line: number): string[] =>
    threads.filter(({ next }) => next!.line === line).map(({ name }) => name);
  live.code.editors
    .get(live.cell.program)
    ?.point([...lines].map((line) => ({ line, label: namesAt(line).join(', ') })));
}

export async function beScheduler(live: LiveCell, start: string): Promise<void> {
  const { status, tools, body, signal } = openPanel(live, 'Be the scheduler');
  const cards = new Map<number, Card>();
  const [row, ending] = [el('div', { class: 'explore-actors' }), el('div')];
  let replay = start;
  let won = false;

  const undo = button('Undo', () => {
    const played = decodeReplay(replay);
    if (!played?.schedule.length) return;
    replay = encodeReplay({ ...played, schedule: played.schedule.slice(0, -1) });
    void live.start({ kind: 'hand', replay });
  });
  fill(
    tools,
    undo,
    button('Start over', () => live.run()),
  );
  fill(body, row, ending);

  function tell({ actors, status: state }: Batch, fault?: Finding): void {
    const steps = counted(decodeReplay(replay)?.schedule.length ?? 0, 'step');
    if (actors.length === 0) fill(status, 'The program does not run. See its message.');
    else if (fault)
      fill(status, el('span', { class: 'badge good' }, 'You broke it'), ` in ${steps}: `, ruleName(fault));
    else if (state === 'ended')
      fill(status, `The program got through ${steps} unharmed. Undo, or start over.`);
    else fill(status, `Choose who moves next, and break the program. ${steps} so far.`);
    fill(ending, fault?.rule === 'DEADLOCK' && waitsFigure(actors));
  }

  function show(batch: Batch): void {
    if (live.strategy.kind !== 'hand' || batch.status === 'reading') return;
    const { actors } = batch;
    replay = batch.replay ?? '';
    // A link to the cell then holds the game so far.
    live.strategy = { kind: 'hand', replay };
    for (const actor of actors) {
      if (!cards.has(actor.id)) row.append(cards.set(actor.id, new Card(live, actor)).get(actor.id)!.element);
      cards.get(actor.id)!.show(actor, batch.status === 'failed');
    }
    for (const [id, { element }] of cards) element.hidden = !actors.some((actor) => actor.id === id);
    undo.ariaDisabled = String(!decodeReplay(replay)?.schedule.length);
    pointAtLines(live, actors);

    const finding = live.messages.list(true).find(({ finding }) => finding.severity === 'error')?.finding;
    tell(batch, finding);
    if (finding && actors.length > 0 && !won) live.emit('won', { finding, replay });
    won = finding !== undefined;
  }

  live.on('batch', show, signal);
  live.on('start', () => (won = false), signal);
  signal.addEventListener('abort', () => pointAtLines(live, []));
  await live.code.fold(false);
  await live.code.select(live.cell.program);
  await live.start({ kind: 'hand', replay });
}
