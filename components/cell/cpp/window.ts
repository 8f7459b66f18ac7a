// A C++ program's window is the canvas. Tab and a vertical swipe still move about the page.
import { WindowEvents, type Mouse } from '../../../src/cpp/window-events';
import { SkippedTime } from '../../../src/run/skipped-time';
import type { LiveCell } from '../live-cell';

/** These would scroll the page under a reader who is steering. Page Down, Home and the like still do. */
const STEERING = /^(Arrow\w+| )$/;

function passOnEvents({ display, driver, state }: LiveCell, signal: AbortSignal): void {
  const canvas = display!.canvas.current!;
  let [events, run] = [new WindowEvents(), state.count.peek()];

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    take: (event: HTMLElementEventMap[Type]) => void,
    options?: AddEventListenerOptions,
  ): void {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      // A new run has a new window.
      if (run !== state.count.peek()) [events, run] = [new WindowEvents(), state.count.peek()];
      const before = events.input.at(-4);
      take(event);
      if (events.input.at(-4) !== before) driver.tell({ window: events.input });
    };
    canvas.addEventListener(type, listener, { ...options, signal });
  }

  function mouseOf({ clientX, clientY, buttons, shiftKey, ctrlKey }: MouseEvent): Mouse {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = driver.inputs.peek().size as number[];
    const [x, y] = [((clientX - left) * across) / width, ((clientY - top) * down) / height].map(Math.floor);
    return { x, y, buttons, shiftKey, ctrlKey };
  }

  on('keydown', (event) => {
    if (event.key === 'Tab' || event.metaKey || event.altKey) return;
    if (STEERING.test(event.key)) event.preventDefault();
    events.keyDown(event);
  });
  on('keyup', (event) => events.keyUp(event));
  on('blur', () => events.releaseKeys());
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    on(type, (event) => {
      if (!event.isPrimary) return;
      if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
      events.mouse(mouseOf(event));
    });
  on('pointercancel', () => events.releaseButtons());
  on('contextmenu', (event) => event.shiftKey || event.preventDefault());
  on(
    'wheel',
    (event) => {
      if (canvas !== document.activeElement || !event.deltaY) return;
      // With Ctrl, the wheel and a pinch zoom the page.
      if (!event.ctrlKey) event.preventDefault();
      events.wheel(mouseOf(event), -Math.sign(event.deltaY));
    },
    { passive: false },
  );
}

function keepTime(live: LiveCell, signal: AbortSignal): void {
  const { cell, driver, state } = live;
  let [skipped, run] = [new SkippedTime(), state.count.peek()];
  const stop = driver.onBatch(({ time, statistics: { presents } }) => {
    if (run !== state.count.peek()) [skipped, run] = [new SkippedTime(), state.count.peek()];
    const isLive = live.playing && !cell.still && driver.pace === 1;
    if (isLive && skipped.take({ realMs: performance.now(), virtualMs: time, presents }))
      driver.tell({ skippedMs: skipped.ms });
  });
  signal.addEventListener('abort', stop);
}

export function beWindow(live: LiveCell, signal: AbortSignal): void {
  if (signal.aborted) return;
  passOnEvents(live, signal);
  keepTime(live, signal);
}
