import type { VNode } from 'preact';
import { Block, Lane, WAITING, type Content } from '../../../../../components/instrument/board';
import type { Control } from '../../../../../components/instrument/view';
import { SPAN, stretchesOf, verdictAt, type Item, type Verdict, type Wait } from './queue';

interface Props {
  items: Item[];
  y: number;
}

const VERDICTS: Record<Verdict, Content> = {
  blocks: WAITING,
  safe: { look: 'good', text: 'returns safely', brief: 'safe' },
  early: { look: 'fault', text: 'returns early', brief: 'early' },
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

export function Verdicts({ items, y, wait }: Props & { wait: Wait }): VNode {
  return (
    <>
      <Lane y={y} name={`Wait for\u00a0${wait.value}`} bare part="cpu" />
      {stretchesOf((time) => verdictAt(items, wait, time)).map(({ x, w, value }) => (
        <Block x={x} y={y} w={w} {...VERDICTS[value]} />
      ))}
    </>
  );
}
