import { Arrow, Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { SignTile, TILES } from './parts/SignTile';

const [WRITER, MEMORY, READER] = [1.35, 3.6, 5.85];
const [DRAWN, FLUSHED, READ] = [6, 9, 12];
/** The tiles that the writer's cache has room for. */
const ROOM = 2;
/** The reader's cache still holds this tile from an earlier read. */
const KEPT = 1;

function sentenceAt(now: number, barrier: boolean): string {
  if (now <= DRAWN)
    return 'The draw writes into its cache. A tile moves to memory only when the cache needs its place.';
  if (now <= FLUSHED)
    return barrier
      ? 'The barrier moves tiles 5 and 6 to memory, and throws away the old copy of tile 2.'
      : 'The draw has finished, but tiles 5 and 6 are still in its cache.';
  return barrier
    ? 'The shader’s cache was empty, so it fetches every tile from memory. All six are new.'
    : 'The shader gets old tiles 5 and 6 from memory. It does not fetch tile 2, since it has an old copy.';
}

export default {
  controls: [
    { name: 'barrier', label: 'Barrier', value: 0 },
    {
      name: 'now',
      label: 'Time',
      min: 0,
      max: READ,
      step: 0.1,
      seconds: 10,
      value: READ,
    },
  ],
  draw({ barrier, now }, { set }) {
    const since = (start: number, time: number): number => Math.min(1, Math.max(0, (now - start) / time));
    const evicted = (tile: number): boolean => tile + ROOM < TILES.length;
    const sunk = (tile: number): number =>
      evicted(tile) ? since(tile + ROOM - 0.4, 0.8) : barrier * since(DRAWN + 0.3, 2);
    const kept = !barrier || now < DRAWN + 1.5;
    const fetched = since(FLUSHED, 2.5);
    const fetches = TILES.filter((tile) => !(kept && tile === KEPT));
    const at = (tile: number, y: number) => ({ tile, x: tile * 2, y, w: 2, h: 1.25 }) as const;
    const phase = (from: number, to: number) =>
      ({
        x: from,
        y: 0,
        w: to - from,
        h: 0.85,
        look: from < now && now <= to ? 'solid' : 'wash',
      }) as const;
    const sentence = sentenceAt(now, Boolean(barrier));
    return (
      <>
        <Board across={12} down={7.1} lanes description={sentence} onPoint={(x) => set('now', x)}>
          <Lane y={0} h={0.85} name="Time" />
          <Block {...phase(0, DRAWN)} hue={7} text="Draw" />
          {barrier > 0 && <Block {...phase(DRAWN, FLUSHED)} hue={3} text="Barrier" part="barrier" />}
          <Block {...phase(FLUSHED, READ)} hue={1} text="Shader" />
          <Marker x={now} h={0.85} />
          <Lane y={WRITER} h={1.25} name="Draw’s cache" hue={7} part="cache" />
          <Lane y={MEMORY} h={1.25} name="Memory" />
          <Lane y={READER} h={1.25} name="Shader’s cache" hue={1} part="cache" />
          {TILES.map((tile) => (
            <SignTile {...at(tile, MEMORY)} lit={false} />
          ))}
          {TILES.filter((tile) => sunk(tile) === 1).map((tile) => (
            <Arrow
              from={[tile * 2 + 1, WRITER + 1.35]}
              to={[tile * 2 + 1, MEMORY - 0.1]}
              hue={evicted(tile) ? undefined : 3}
            />
          ))}
          {TILES.filter((tile) => now > tile).map((tile) => (
            <SignTile {...at(tile, WRITER + sunk(tile) * (MEMORY - WRITER))} lit />
          ))}
          {kept && <SignTile {...at(KEPT, READER)} lit={false} fault="old" />}
          {fetched > 0 &&
            fetches.map((tile) => (
              <SignTile
                {...at(tile, MEMORY + fetched * (READER - MEMORY))}
                lit={sunk(tile) === 1}
                fault={sunk(tile) === 1 ? undefined : 'old'}
              />
            ))}
          {fetched === 1 &&
            fetches.map((tile) => (
              <Arrow from={[tile * 2 + 1, MEMORY + 1.35]} to={[tile * 2 + 1, READER - 0.1]} />
            ))}
        </Board>
        <Outcome text={sentence} tone={now <= FLUSHED ? undefined : barrier ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
