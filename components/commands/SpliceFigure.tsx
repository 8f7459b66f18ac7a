import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SlotSlider } from './SlotSlider';
import { frameOf, RECORDINGS, splice } from './splice';

const TITLES = ['Frame 1, as submitted', 'Frame 2, written over it'];
const PITCH = 40;
const [PILLARS] = RECORDINGS;

function polar(radius: number, sixths: number): string {
  const angle = (sixths * Math.PI) / 3;
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}

const HEXAGON = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map((corner) => polar(0.52 * PITCH, corner)).join(' ');

export default function SpliceFigure(): VNode {
  const [intact, setIntact] = useState(4);
  const result = splice(intact);
  return (
    <>
      {RECORDINGS.map((recording, index) => (
        <>
          <p class="label">{TITLES[index]}</p>
          <ol data-hue={index + 1}>
            {recording.map((pillar, slot) => (
              <li class={result.draws[slot].frame === index + 1 ? 'run' : undefined}>{pillar}</li>
            ))}
          </ol>
        </>
      ))}
      <p class="label">What the GPU runs</p>
      <ol class="executed">
        {result.draws.map(({ pillar, frame }) => (
          <li class="run" data-hue={frame}>
            {pillar}
          </li>
        ))}
      </ol>
      <SlotSlider
        label="Slots that the GPU reads before the CPU overtakes it"
        slots={PILLARS.length}
        value={intact}
        onInput={setIntact}
      />
      <div class="outcome">
        <svg viewBox="-62 -58 124 116" width="124" height="116" aria-hidden="true">
          {PILLARS.map((pillar, index) => (
            <g
              data-hue={frameOf(result, pillar)}
              transform={`translate(${polar(index === 0 ? 0 : PITCH, index + 3)})`}
            >
              <polygon points={HEXAGON} />
              <text>{pillar}</text>
            </g>
          ))}
        </svg>
        <p role="status">{result.sentence}</p>
      </div>
    </>
  );
}
