import { Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { named, SignTile, TILES } from './parts/SignTile';

const CORES = [0, 1, 2, 3];
const WRITE_TIMES = [3, 9, 4, 3, 8, 3];
const READ_TIME = 3;

type Job = { core: number; start: number; end: number };

/** Jobs start in order, each on the first core that is free. */
function schedule(barrier: boolean): {
  writes: Job[];
  reads: Job[];
  ends: number[];
} {
  const free = CORES.map(() => 0);
  function start(time: number): Job {
    const core = free.indexOf(Math.min(...free));
    return { core, start: free[core], end: (free[core] += time) };
  }
  const writes = WRITE_TIMES.map(start);
  const ends = [...free];
  if (barrier) free.fill(Math.max(...ends));
  return { writes, reads: TILES.map(() => start(READ_TIME)), ends };
}

export default {
  controls: [
    { name: 'barrier', label: 'Barrier', value: 0 },
    {
      name: 'now',
      label: 'Time',
      min: 0,
      max: 18,
      step: 0.25,
      seconds: 9,
      value: 14,
    },
  ],
  draw({ barrier, now }, { set }) {
    const { writes, reads, ends } = schedule(Boolean(barrier));
    const drawn = Math.max(...ends);
    const begun = TILES.filter((tile) => reads[tile].start < now);
    const early = begun.filter((tile) => reads[tile].start < writes[tile].end);
    const sentence =
      early.length > 0
        ? `The dispatch has read ${named(early)} too early. The draw had not finished writing there.`
        : barrier && now > drawn
          ? 'The dispatch began after the last write. Every tile that it reads is complete.'
          : barrier && now > Math.min(...ends)
            ? 'Some cores are free, but the barrier makes the dispatch wait for the whole draw.'
            : begun.length > 0
              ? 'A core is free, so the dispatch begins. The draw is still running.'
              : 'The draw writes the six tiles of the sign. Some take longer than others.';
    const job = ({ core, start, end }: Job) =>
      ({
        x: start,
        y: 0.65 + core * 0.85,
        w: end - start,
        h: 0.85,
        look: start >= now ? 'outline' : end > now ? 'solid' : 'wash',
      }) as const;
    const tileAt = (tile: number, y: number) => ({ tile, x: tile * 3, y, w: 3, h: 1.25 }) as const;
    return (
      <>
        <Board across={18} down={7.1} lanes description={sentence} onPoint={(x) => set('now', x)}>
          {CORES.map((core) => (
            <Lane y={0.65 + core * 0.85} h={0.85} name={`Core ${core + 1}`} />
          ))}
          {writes.map((write, tile) => (
            <Block {...job(write)} hue={7} text={`Write ${tile + 1}`} brief={`W${tile + 1}`} />
          ))}
          {CORES.filter((core) => barrier && ends[core] < drawn).map((core) => (
            <Block
              {...job({ core, start: ends[core], end: drawn })}
              look="idle"
              text="waits"
              brief=""
              part="barrier"
            />
          ))}
          {reads.map((read, tile) => (
            <Block
              {...job(read)}
              {...(early.includes(tile) && { look: 'fault' })}
              hue={1}
              text={`Read ${tile + 1}`}
              brief={`R${tile + 1}`}
            />
          ))}
          {barrier > 0 && <Marker x={drawn} h={4.05} hue={2} text="barrier" part="barrier" />}
          <Marker x={now} y={0.55} h={3.6} />
          <Lane y={4.45} h={1.25} name="Written" hue={7} />
          {TILES.map((tile) => (
            <SignTile {...tileAt(tile, 4.45)} lit={writes[tile].end <= now} />
          ))}
          <Lane y={5.85} h={1.25} name="Read" hue={1} />
          {begun.map((tile) => (
            <SignTile
              {...tileAt(tile, 5.85)}
              lit={!early.includes(tile)}
              fault={early.includes(tile) ? 'old' : undefined}
            />
          ))}
        </Board>
        <Outcome
          text={sentence}
          tone={early.length > 0 ? 'fault' : barrier && now > drawn ? 'good' : undefined}
        />
      </>
    );
  },
} satisfies View;
