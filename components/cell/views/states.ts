// Each resource's state through time, on the timeline's scale.
import type { Shot } from '../../../src/run/scope';
import type { StateChange } from '../../../src/d3d12/timeline';
import type { LiveCell } from '../live-cell';
import {
  box,
  fitting,
  isBackstage,
  label,
  Layer,
  marginOf,
  path,
  shortened,
  type Shape,
  type Size,
} from './drawing';
import type { View } from './index';
import { xOf } from './timeline-shapes';

const STATE_HUES: [RegExp, number][] = [
  [/RENDER_TARGET/, 2],
  [/UNORDERED_ACCESS/, 7],
  [/DEPTH/, 4],
  [/COPY_DEST|RESOLVE_DEST/, 5],
  [/COPY_SOURCE|RESOLVE_SOURCE/, 6],
  [/SHADER_RESOURCE/, 1],
  [/COMMON|PRESENT/, 8],
  [/./, 3],
];

/** An upload heap's state can never change. */
function interest(track: StateChange[]): number {
  return track.length - Number(track[0].state === 'GENERIC_READ');
}

/** Each resource's state as the window opens, then its changes. Those that change the most come first. */
function tracksOf({ history, from, to }: Shot): StateChange[][] {
  const tracks = new Map(Array.from(history.ledgerAt(from).resources, ([id, change]) => [id, [change]]));
  for (const event of history.events) {
    if (event.kind !== 'state' || event.time <= from || event.time > to) continue;
    tracks.set(event.resource, [...(tracks.get(event.resource) ?? []), event]);
  }
  return [...tracks.values()]
    .filter(([{ name }]) => !isBackstage(name))
    .sort((a, b) => interest(b) - interest(a));
}

function row(track: StateChange[], shot: Shot, size: Size, y: number): Shape[] {
  const bands = track.flatMap(({ state, cause, time }, index) => {
    const x = xOf(shot, size, time);
    const width = xOf(shot, size, track[index + 1]?.time ?? shot.history.now) - x;
    const hue = STATE_HUES.find(([pattern]) => pattern.test(state))?.[1];
    const initials = state.replace(/([A-Z])[A-Z]*_?/g, '$1');
    // Between the halves of a split barrier the resource is in neither state.
    const between = cause === 'split';
    const inFull = cause === 'barrier' || cause === 'created' ? state : `${state} (${cause})`;
    const text = fitting(width * 0.85, ...(between ? ['in transition', '…'] : [inFull, state, initials]));
    return [
      box(between ? 'wait' : 'records stale', x, y - 9, Math.max(1, width - 1), 18, hue),
      ...(text ? [label('centred', x + width / 2, y, text)] : []),
    ];
  });
  return [label('name', 0, y, shortened(track.at(-1)!.name, marginOf(size) - 8)), ...bands];
}

export function statesShapes(shot: Shot, size: Size, rows = 3): Shape[] {
  return tracksOf(shot)
    .slice(0, rows)
    .sort(([a], [b]) => a.resource - b.resource)
    .flatMap((track, index) => row(track, shot, size, ((index + 0.5) * size.height) / rows));
}

export function statesView(svg: SVGElement, size: Size, live: LiveCell): View {
  const [bands, playhead] = [new Layer(svg), new Layer(svg)];
  let drawn = '';
  live.on('start', () => (drawn = ''));
  return {
    draw({ shot }) {
      const key = [shot.from, shot.to, shot.history.now, size.width].join();
      if (key !== drawn) bands.draw(statesShapes(shot, size, live.cell.rows.states));
      drawn = key;
      playhead.draw([path('playhead', 'M', xOf(shot, size, shot.at), 0, 'V', size.height)]);
    },
    describe: ({ ledger }) =>
      [...ledger.resources.values()]
        .filter(({ name }) => !isBackstage(name))
        .map(({ name, state }) => `${name} is in ${state}.`),
  };
}
