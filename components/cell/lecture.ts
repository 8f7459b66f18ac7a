// A cell on a projector: full screen, large type, a clicker and a QR code.
import './lecture.css';
import { renderSVG } from 'uqr';
import type { Cell } from '../../src/cell/cell';
import { button, el, setText } from './dom';
import type { Keeper } from './keeper';
import type { LiveCell } from './live-cell';
import { showDiff } from './misuses';
import { linkTo } from './sharing';

type Prepared = Cell['prepared'][number];

/** A denser code cannot be read from the back of a hall. */
const LONGEST_QR_LINK = 900;

function statesOf({ prepared, misuses }: Cell): Prepared[] {
  if (prepared.length > 0) return prepared;
  return [
    { label: 'As written', misuses: [], inputs: {} },
    ...misuses.map(({ id, name, inputs = {} }) => ({ label: `Misuse: ${name}`, misuses: [id], inputs })),
  ];
}

function qrCode(live: LiveCell, signal: AbortSignal): HTMLElement {
  const image = el('img', { alt: 'QR code of this cell’s link' });
  const code = el(
    'button',
    { type: 'button', class: 'lecture-qr', 'aria-pressed': 'false' },
    image,
    'Enlarge',
  );
  code.addEventListener('click', () =>
    code.setAttribute('aria-pressed', String(code.ariaPressed !== 'true')),
  );
  const update = async (): Promise<void> => {
    const full = await linkTo(live).catch(() => undefined);
    const link =
      full && full.length <= LONGEST_QR_LINK ? full : `${location.href.split('#')[0]}#cell=${live.cell.id}`;
    image.dataset.link = link;
    image.src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
  };
  live.on('start', update, signal);
  void update();
  return code;
}

export function lecture(live: LiveCell, keeper: Keeper): void {
  const { host, cell } = live;
  if (host.hasAttribute('data-lecture')) return;
  const frame = host.querySelector<HTMLElement>('.cell-frame')!;
  const states = statesOf(cell);
  const controller = new AbortController();
  const { signal } = controller;
  const caption = el('p', { role: 'status' }, cell.title);
  /** The lecturer's own texts, once a prepared state has taken their place. */
  let own: LiveCell['texts'] | undefined;
  let index = -1;

  function showMisuse(): void {
    const typing = document.activeElement?.closest('.cm-editor');
    if (live.misuses.length > 0 && !typing) void showDiff(live, live.misuses[0]);
  }

  function go(to: number): void {
    index = Math.min(Math.max(to, 0), states.length - 1);
    const { label, tab, at, ...state } = states[index];
    own ??= live.texts;
    keeper.borrow(state);
    setText(caption, `${index + 1} of ${states.length}: ${label}`);
    void live.start({ kind: 'timed' });
    if (tab || at) void live.code.revealText(tab ?? cell.program, at);
    else showMisuse();
  }

  const next = button('Next', () => go(index + 1));
  const bar = el(
    'div',
    { class: 'lecture-bar' },
    qrCode(live, signal),
    caption,
    button('Previous', () => go(index - 1)),
    next,
    button('End the lecture', () => controller.abort(), { class: 'button quiet' }),
  );

  function onKey(event: KeyboardEvent): void {
    const typing = (event.target as Element).closest('.cm-editor, input, canvas, [role="tab"]');
    const step = { PageDown: 1, PageUp: -1, ...(!typing && { ArrowRight: 1, ArrowLeft: -1 }) }[event.key];
    if (event.key === 'Escape' && !typing) controller.abort();
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    go(index + step);
  }

  // The page behind keeps its height, so the reader comes back to the same place.
  host.style.height = `${host.offsetHeight}px`;
  host.dataset.lecture = '';
  frame.append(bar);
  next.focus({ preventScroll: true });
  showMisuse();
  // Messages take their room from the editor, and could push the diff out of sight.
  live.on('findings', () => states[index]?.at || states[index]?.tab || showMisuse(), signal);
  addEventListener('keydown', onKey, { signal, capture: true });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || controller.abort(), {
    signal,
  });
  // Where full screen is refused, as on a phone, the cell still fills the window.
  frame.requestFullscreen?.().catch(() => undefined);

  signal.addEventListener('abort', () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    if (own) keeper.giveBack(own);
    bar.remove();
    delete host.dataset.lecture;
    host.style.height = '';
    host.querySelector('summary')!.focus({ preventScroll: true });
  });
}
