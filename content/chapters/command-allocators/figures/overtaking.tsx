import type { VNode } from 'preact';
import { Block, Board, Lane, Marker, type Content } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './overtaking.model';

function Stretch({ from, to, ...rest }: Content & { from: number; to: number; y: number }): VNode | null {
  return to > from ? (
    <Block x={from} w={to - from} brief={to - from > 20 ? String(rest.text).slice(-1) : ''} {...rest} />
  ) : null;
}

export default {
  controls: [
    {
      name: 'now',
      label: 'Time',
      min: 3,
      max: 15.8,
      step: 0.2,
      unit: 'ms',
      seconds: 12,
      value: 13.2,
    },
  ],
  draw({ now }, { measured: { lengths, collision, moments } }) {
    const [frame, written, read] = moments[Math.round(now * 5)];
    const [oldFrom, oldTo] = frame === 1 ? [0, written] : [written, lengths[0]];
    const wrongTo = Math.min(read, lengths[1]);
    const harmed = read > collision;

    let text = 'The CPU records frame 1. The GPU has not been told about it.';
    if (frame === 2) text = 'Frame 1 is submitted, and the allocator is reset. Every command is still there.';
    if (frame === 2 && written > 0)
      text = 'The CPU writes frame 2, but only over commands that the GPU has already run.';
    if (harmed)
      text = `The CPU passed the GPU at slot ${collision}. Since then the GPU has run commands of frame 2.`;

    const ones = { hue: 1, text: 'Frame 1' };
    return (
      <>
        <Board across={Math.max(...lengths)} down={4.4} lanes description={text}>
          <Lane y={1} name="In memory" part="command-allocator" />
          <Stretch from={oldFrom} to={oldTo} y={1} {...ones} part="command-allocator" />
          {frame === 2 && (
            <Stretch from={0} to={written} y={1} hue={2} text="Frame 2" part="command-allocator" />
          )}

          <Lane y={2.4} name="GPU has run" part="execution" />
          <Stretch from={0} to={Math.min(read, collision)} y={2.4} look="solid" {...ones} />
          <Stretch from={collision} to={wrongTo} y={2.4} look="fault" text="Frame 2" part="collision" />
          <Stretch from={lengths[1]} to={read} y={2.4} look="solid" {...ones} />

          <Marker x={written} h={2} text="CPU writes" part="cpu recording write-position" />
          {read >= 0 && <Marker x={read} y={1} text="GPU reads" below part="gpu execution" />}
        </Board>
        <Outcome text={text} tone={harmed ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
