// The reader's hold on time: pause, step, scrub back, and the GPU's speed.
import { activitiesAt, describeLanes } from '../../src/run/readings';
import { bindSlider } from './controls';
import { setText } from './dom';
import { GPU_SPEED } from '../ui/format';
import type { LiveCell } from './live-cell';

/** How far a step looks ahead, in virtual milliseconds, when the playhead is at the present. */
const LOOK_AHEAD_MS = 20;

function bindPause(live: LiveCell): void {
  const { host } = live;
  const buttons = live.action('pause', () => (host.paused = !host.paused));
  let wasPaused = host.paused;
  const show = (): void => {
    for (const button of buttons) {
      button.ariaLabel = button.title = host.paused ? 'Play' : 'Pause';
      button.toggleAttribute('data-stopped', host.paused);
    }
  };
  show();
  host.onChange(() => {
    if (host.paused === wasPaused) return;
    wasPaused = host.paused;
    show();
    if (host.paused) live.scope.hold();
    else live.scope.release();
    live.draw();
  });
}

function step(live: LiveCell, direction: 1 | -1): void {
  live.host.paused = true;
  const { scope, runner } = live;
  if (scope.step(direction)) return live.draw();
  if (direction < 0) return;
  if (runner.status !== 'running') {
    scope.release();
    return live.draw();
  }
  const from = scope.shot.at;
  const once = new AbortController();
  const stepOn = (): void => {
    once.abort();
    live.scope.scrub(from);
    if (!live.scope.step(1)) live.scope.release();
    live.draw();
  };
  live.on('batch', stepOn, once.signal);
  runner.advance({ ms: LOOK_AHEAD_MS, presents: 1 });
}

/** While time stands still, the picture and the editor show the playhead's moment too. */
function followPlayhead(live: LiveCell): void {
  let wasInThePast = false;
  live.on('draw', ({ shot }) => {
    const { inThePast } = live.scope;
    if (!inThePast && !wasInThePast) return;
    wasInThePast = inThePast;
    live.screen?.show(inThePast ? shot.at : undefined);
    const spans = inThePast ? activitiesAt(shot.history, shot.at) : undefined;
    const threads = live.lanes.filter(({ id, kind }) => kind === 'thread' && spans?.has(id));
    live.code.editors
      .get(live.cell.program)
      ?.point(threads.map(({ id, name }) => ({ line: spans!.get(id)!.line, label: name })));
  });
}

export function bindTransport(live: LiveCell): void {
  bindPause(live);
  const scrub = live.part<HTMLInputElement>('scrub');
  if (!scrub) return;
  const clock = live.part('clock');
  const end = Number(scrub.max);
  live.action('back', () => step(live, -1));
  live.action('step', () => step(live, 1));
  followPlayhead(live);

  const showSpeed = bindSlider(GPU_SPEED, live.part('speed'), (speed) => live.setGpuSpeed(speed));
  live.on('settings', () => showSpeed(live.gpuSpeed));

  scrub.addEventListener('input', () => {
    const share = scrub.valueAsNumber / end;
    live.host.paused = true;
    const { start, now } = live.scope.history;
    live.scope.scrub(start + share * (now - start));
    live.draw();
  });
  live.on('draw', ({ shot: { at, history } }) => {
    const { slowdown, inThePast, settled } = live.scope;
    const { start, now } = live.scope.history;
    const position = inThePast && now > start ? Math.round((end * (at - start)) / (now - start)) : end;
    if (scrub.valueAsNumber !== position) scrub.valueAsNumber = position;
    const times = Number((slowdown ?? 1 / live.pace).toPrecision(1));
    const moving = live.host.playing && !settled;
    setText(
      clock,
      !moving ? `${at.toFixed(1)} ms` : times > 1 ? `${slowdown ? 'a sample, ' : ''}${times}× slower` : '',
    );
    if (!moving)
      scrub.setAttribute(
        'aria-valuetext',
        `${at.toFixed(1)} ms. ${describeLanes(history, at, live.lanes).join(' ')}`,
      );
  });
}
