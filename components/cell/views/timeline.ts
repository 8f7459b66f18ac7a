import { describeLanes } from '../../../src/run/readings';
import type { Shot } from '../../../src/run/scope';
import type { LiveCell } from '../live-cell';
import { box, Layer, type Size } from './drawing';
import type { View } from './index';
import { AXIS, playheadShape, timeAt, timelineShapes, xOf } from './timeline-shapes';

function scrubByPointer(svg: SVGElement, size: Size, live: LiveCell): void {
  const point = ({ clientX }: MouseEvent): void => {
    const { left, width } = svg.getBoundingClientRect();
    live.host.paused = true;
    live.scope.point(timeAt(live.scope.shot, size, ((clientX - left) / width) * size.width));
    live.draw();
  };
  svg.addEventListener('click', point);
  svg.addEventListener('pointermove', (event) => {
    // A finger that is on its way up or down the page must not stop the cell.
    if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY)) point(event);
  });
}

export function timelineView(svg: SVGElement, size: Size, live: LiveCell): View {
  const [lanes, playhead] = [new Layer(svg), new Layer(svg)];
  let drawn: { history?: Shot['history']; key?: string } = {};
  scrubByPointer(svg, size, live);
  live.on('findings', () => (drawn = {}));
  live.action('export', async () =>
    (await import('./export')).saveSvg(svg, `${live.cell.id}-timeline.svg`, live.cell.title),
  );

  return {
    draw({ shot }) {
      const { history, from, to, at } = shot;
      // While a sample is swept, only the playhead moves.
      const key = [from, to, history.now, size.width, size.height, live.debugLayer, live.lanes.length].join();
      if (drawn.history !== history || drawn.key !== key) {
        const findings = live.messages.list(live.debugLayer).map(({ finding }) => finding);
        lanes.draw(timelineShapes(shot, size, live.lanes, findings));
        drawn = { history, key };
      }
      playhead.draw([box('veil', 0, AXIS, size.width, size.height - AXIS), playheadShape(0, size)]);
      playhead.slideTo(xOf(shot, size, at));
    },
    describe: ({ shot }) => describeLanes(shot.history, shot.at, live.lanes),
  };
}
