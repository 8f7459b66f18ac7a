import type { VNode } from 'preact';
import type { Sketch } from '../../src/run/sketch';
import { Block, frameHue, Lane, WAITING } from './board';

interface Props {
  sketch: Sketch;
  /** The first lane's row, and the rows from one lane to the next. */
  y?: number;
  pitch?: number;
  names?: string[];
  /** What has not begun by then is drawn as yet to come. */
  now?: number;
}

/** A run on the model, for a board whose units are milliseconds. Frames have the colours that a cell gives them. */
export function SketchLanes({ sketch, y = 0, pitch = 1.25, names, now = Infinity }: Props): VNode {
  return (
    <>
      {sketch.lanes.map(({ name, kind }, lane) => (
        <Lane y={y + lane * pitch} name={names?.[lane] ?? name} part={kind === 'queue' ? 'gpu' : 'cpu'} />
      ))}
      {sketch.bars.map(({ lane, start, end, frame, waits }) => {
        const place = { x: start, y: y + lane * pitch, w: end - start };
        if (waits) return <Block {...place} {...WAITING} />;
        const number = frame > 0 ? frame : '';
        return (
          <Block
            {...place}
            look={start > now ? 'outline' : end > now ? 'solid' : 'wash'}
            hue={frame > 0 ? frameHue(frame) : undefined}
            text={number && `Frame ${number}`}
            brief={number}
          />
        );
      })}
    </>
  );
}
