import type { VNode } from 'preact';
import {
  Block,
  Lane,
  Words,
  type Content,
} from '../../../../../components/instrument/board';
import type { Point } from '../../../../../components/instrument/shapes';
import type { Control } from '../../../../../components/instrument/view';
import {
  fenceAt,
  SPAN,
  stretchesOf,
  verdictAt,
  type Item,
  type Verdict,
  type Wait,
} from './queue';
import { Stroke } from './Stroke';

interface Props {
  items: Item[];
  y: number;
}

const VERDICTS: Record<Verdict, Content> = {
  blocks: { look: 'idle', text: 'waits', brief: '', part: 'stall' },
  safe: { look: 'good', text: 'returns safely', brief: 'safe' },
  early: { look: 'fault', text: 'returns too soon', brief: 'early' },
  never: { look: 'fault', text: 'never ends', brief: 'never' },
};

export function timeControl(value: number): Control {
  return {
    name: 'now',
    label: 'Time',
    min: 0.5,
    max: SPAN - 0.5,
    step: 1,
    steps: true,
    value,
  };
}

/** Frames are square and signals are round. */
export function Tape({ items, y, now }: Props & { now: number }): VNode {
  return (
    <>
      {items.map(({ kind, value, x, w }) => (
        <Block
          x={x}
          y={y}
          w={w}
          look={now <= x ? 'outline' : now < x + w ? 'solid' : 'wash'}
          {...(kind === 'frame'
            ? {
                hue: value,
                text: `Frame ${value}`,
                brief: `F${value}`,
                part: 'execution',
              }
            : {
                round: true,
                text: `Signal ${value}`,
                brief: value,
                part: 'signal',
              })}
        />
      ))}
    </>
  );
}

/** The fence's value from 0 to 3, as a line in a lane that is two rows high. */
export function Staircase({ items, y }: Props): VNode {
  const height = (value: number): number => y + 1.85 - 0.42 * value;
  const steps = stretchesOf((time) => fenceAt(items, time));
  const points = steps.flatMap(({ x, w, value }): Point[] => [
    [x, height(value)],
    [x + w, height(value)],
  ]);
  return (
    <>
      <Lane y={y} h={2.05} name="Fence" part="fence" />
      <Stroke across={SPAN} points={points} part="fence" />
      {steps.map(({ x, value }) => (
        <Words x={x} y={height(value) - 0.55} h={0.55} text={value} part="fence" />
      ))}
    </>
  );
}

export function Verdicts({ items, y, wait }: Props & { wait: Wait }): VNode {
  return (
    <>
      <Lane y={y} name={`Wait for\u00a0${wait.value}`} bare part="cpu" />
      {stretchesOf((time) => verdictAt(items, wait, time)).map(
        ({ x, w, value }) => (
          <Block x={x} y={y} w={w} {...VERDICTS[value]} />
        ),
      )}
    </>
  );
}
