import { Area, Block, Board, Lane, Marker, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const TEAPOT = { name: 'Teapot', depth: 0.5, hue: 1, alpha: 1 };
const TRAY = { name: 'Tray', depth: 0.8, hue: 2, alpha: 1 };
const BUBBLE = { name: 'Bubble', depth: 0.2, hue: 7, alpha: 0.5 };
/** Depth runs from 0 to 1 across the board, and the pixel's colour stands to the right of that. */
const [ACROSS, SWATCH] = [1.3, 1.08];
const [TOP, PITCH, THICK] = [0.7, 1.5, 0.07];

export default {
  controls: [
    { name: 'first', label: 'Bubble', options: ['Last', 'First'], value: 0 },
    { name: 'writes', label: 'The bubble writes depth', value: 0 },
  ],
  draw({ first, writes }) {
    let [stored, colour] = [1, 'var(--sunken)'];
    const draws = (first ? [BUBBLE, TEAPOT, TRAY] : [TEAPOT, TRAY, BUBBLE]).map((surface) => {
      const [before, passes] = [stored, surface.depth < stored];
      if (passes) colour = `color-mix(in srgb, var(--cat-${surface.hue}) ${100 * surface.alpha}%, ${colour})`;
      if (passes && (surface !== BUBBLE || writes)) stored = surface.depth;
      return { ...surface, before, passes, colour };
    });
    const sentence = !first
      ? 'The teapot hides the tray. Then the bubble is mixed with the teapot’s colour, as it should be.'
      : writes
        ? 'The bubble’s depth hides the teapot. Through the bubble, you see only the background.'
        : 'The bubble left no depth, so the teapot passes the test and paints over it. The bubble is lost.';
    return (
      <>
        <Board across={ACROSS} down={TOP + 3 * PITCH} lanes description={sentence}>
          <Words x={0} y={0} w={0.5} h={0.6} text="0: near" align="start" />
          <Words x={0.5} y={0} w={0.5} h={0.6} text="1: far" align="end" />
          <Words x={SWATCH} y={0} w={ACROSS - SWATCH} h={0.6} text="Pixel" />
          {draws.map(({ name, depth, hue, alpha, before, passes, colour }, index) => {
            const y = TOP + index * PITCH;
            return (
              <>
                <Lane y={y} name={`${index + 1} ${name}`} hue={hue} bare />
                <Block x={0} y={y} w={before} look="empty" />
                {before < 1 && <Block x={before} y={y} w={1 - before} look="idle" part="depth-buffer" />}
                <Marker x={before} y={y} h={1} part="depth-buffer" />
                <Block
                  x={depth - THICK / 2}
                  y={y}
                  w={THICK}
                  hue={hue}
                  look={alpha < 1 ? 'wash' : 'solid'}
                  round
                />
                <Words
                  x={depth - 0.2}
                  y={y + 0.95}
                  w={0.4}
                  h={0.45}
                  text={`${depth} ${passes ? 'passes' : 'fails'}`}
                  hue={hue}
                />
                <Area
                  x={SWATCH}
                  y={y}
                  w={ACROSS - SWATCH}
                  class="swatch"
                  style={{ background: colour }}
                  part="blending"
                />
              </>
            );
          })}
        </Board>
        <Outcome text={sentence} tone={first ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
