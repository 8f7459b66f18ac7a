import type { VNode } from 'preact';
import { Board, Lane, Marker, Stroke, Words } from '../../../../../components/instrument/board';
import { Outcome } from '../../../../../components/instrument/readings';
import type { Point } from '../../../../../components/instrument/shapes';
import { describeWait, fenceAt, SPAN, stretchesOf, type Item, type Wait } from './queue';
import { Tape, Verdicts } from './Tape';

interface Props {
  queued: Item[];
  /** Signals that do not pass through the queue. */
  fromCpu?: Item[];
  wait: Wait;
  now: number;
  /** What happens at `now`. */
  moment: string;
  onPoint(now: number): void;
}

const height = (value: number): number => 3.75 - 0.42 * value;

/** A queue, its fence's value from 0 to 3, and what becomes of a wait at each moment. */
export function WaitChart({ queued, fromCpu, wait, now, moment, onPoint }: Props): VNode {
  const items = [...queued, ...(fromCpu ?? [])];
  const outcome = describeWait(items, wait, now);
  const steps = stretchesOf((time) => fenceAt(items, time));
  const points = steps.flatMap(({ x, w, value }): Point[] => [
    [x, height(value)],
    [x + w, height(value)],
  ]);
  return (
    <>
      <Board across={SPAN} down={5.15} lanes description={outcome.text} onPoint={onPoint}>
        <Lane y={0.7} name="Queue" part="gpu" />
        <Tape items={queued} y={0.7} now={now} />
        <Lane y={1.9} h={2.05} name="Fence" part="fence" />
        <Stroke points={points} part="fence" />
        {steps.map(({ x, value }) => (
          <Words x={x} y={height(value) - 0.55} h={0.55} text={value} part="fence" />
        ))}
        {fromCpu && (
          <Words x={8} y={2.6} w={7.7} h={1.3} align="end" hue="cpu" text="set by the CPU as it submits" />
        )}
        <Verdicts items={items} wait={wait} y={4.15} />
        <Marker x={now} h={4.35} text={moment} />
      </Board>
      <Outcome {...outcome} />
    </>
  );
}
