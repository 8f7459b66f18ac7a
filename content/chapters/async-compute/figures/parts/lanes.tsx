// The lanes that this chapter's timelines share.
import type { VNode } from 'preact';
import { Block, frameHue, Lane, WAITING, type Look } from '../../../../../components/instrument/board';
import { placeOf, type Job } from './jobs';

/** A bar that shows less than this share of the board has no room for a number. */
const NARROWEST = 0.055;

interface QueueProps {
  y: number;
  span: number;
  kind: 'Step' | 'Frame';
  jobs: Job[];
  waits?: Job[];
  lookOf?(job: Job): Look;
}

export function QueueLane({ y, span, kind, jobs, waits = [], lookOf }: QueueProps): VNode {
  const [name, awaited] = kind === 'Step' ? ['Compute', 'drawn'] : ['Direct', 'stepped'];
  return (
    <>
      <Lane y={y} name={name} part="gpu" />
      {waits.map((wait) => (
        <Block {...placeOf(wait, span)} y={y} {...WAITING} part={`stall ${awaited}`} />
      ))}
      {jobs.map((job) => {
        const place = placeOf(job, span);
        const words = place.w >= NARROWEST * span && {
          text: `${kind} ${job.n}`,
          brief: job.n,
        };
        return (
          <Block
            {...place}
            {...words}
            y={y}
            hue={frameHue(job.n)}
            look={lookOf?.(job)}
            part={kind.toLowerCase()}
          />
        );
      })}
    </>
  );
}

/** The rows of a board that has the two buffers between the two queues. */
export const ROWS = { compute: 0, buffers: [1.7, 2.75], direct: 4.45, all: 5.45 };

interface BufferProps {
  span: number;
  steps: Job[];
  /** The one result to show in colour. */
  only?: number;
}

/** What each buffer holds as time passes: a result that is being written, and then the finished one. */
export function BufferLanes({ span, steps, only }: BufferProps): VNode {
  const writes = [{ n: 0, start: 0, end: 0 }, ...steps];
  return (
    <>
      {ROWS.buffers.map((y, buffer) => (
        <Lane y={y} name={`Buffer ${buffer}`} part={`ping-pong buffer-${buffer}`} />
      ))}
      {writes.map((write) => {
        const { n, end } = write;
        const shared = {
          y: ROWS.buffers[n % 2],
          hue: frameHue(n),
          part: `ping-pong buffer-${n % 2}`,
        };
        const until = writes.find((later) => later.n === n + 2)?.start ?? span;
        const roomy = until - end >= NARROWEST * span;
        const [writing, written]: Look[] =
          only === undefined
            ? ['outline', 'wash']
            : n === only
              ? ['outline', 'solid']
              : [n === only + 2 ? 'outline' : 'empty', 'empty'];
        return (
          <>
            {n > 0 && (
              <Block {...shared} {...placeOf(write, span)} look={writing} text="writing" brief="write" />
            )}
            {until > end && (
              <Block
                {...shared}
                x={end}
                w={until - end}
                look={written}
                {...(roomy && { text: n ? `result ${n}` : 'start', brief: n })}
              />
            )}
          </>
        );
      })}
    </>
  );
}
