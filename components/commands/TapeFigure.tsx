import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SlotSlider } from './SlotSlider';
import { readTape, type Tape } from './tape';

export interface TapeProps extends Tape {
  /** How many items the GPU has passed when the page opens. */
  position: number;
}

export default function TapeFigure({ position: first, ...tape }: TapeProps): VNode {
  const [position, setPosition] = useState(first);
  const { value, outcome, sentence } = readTape(tape, position);
  return (
    <>
      <p class="label">The queue. The slider is the GPU</p>
      <ol>
        {tape.items.map((item, index) => (
          <li
            class={index < position ? 'passed' : undefined}
            data-hue={'frame' in item ? item.frame : undefined}
          >
            {'frame' in item ? 'Frame' : 'Signal'} <b>{'frame' in item ? item.frame : item.signal}</b>
          </li>
        ))}
      </ol>
      <SlotSlider
        label="How far the GPU has come"
        slots={tape.items.length}
        value={position}
        onInput={setPosition}
      />
      <p class="reading" role="status" data-outcome={outcome}>
        <span class="fence">
          Fence <b>{value}</b>
        </span>
        <span class="sentence">{sentence}</span>
      </p>
    </>
  );
}
