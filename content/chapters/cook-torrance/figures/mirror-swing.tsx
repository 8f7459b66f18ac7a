import type { VNode } from 'preact';
import { radians } from '../../../../src/light/vectors';
import { Readouts } from '../../../../components/instrument/readings';
import { pathOf, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { AboveSurface, Arrow, arrowPath, towards, wedge } from './parts/directions';

const [LIGHT, REACH] = [42, 118];

/** The directions that a turn about two axes covers, as squares whose side is `tilt`. */
function Sweep(props: { from: number; tilt: number; squares: number; hue: string }): VNode {
  const { from, tilt, squares, hue } = props;
  const [to, side] = [from + squares * tilt, REACH * radians(tilt)];
  const middle = (from + to) / 2;
  const corner = (across: number, out: number): Point =>
    towards(middle + 90, (across - squares / 2) * side, towards(middle, REACH + 6 + out * side));
  const tiles = Array.from({ length: squares ** 2 }, (_, index) => {
    const [x, y] = [index % squares, Math.floor(index / squares)];
    return `${pathOf([corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)])}Z`;
  });
  return (
    <g data-hue={hue}>
      <Trace look="area" points={wedge(from, to, REACH)} />
      <Trace look="guide" points={[towards(0, 0), towards(from, REACH)]} />
      <path class="curve" d={arrowPath(to, REACH)} />
      <path class="ray area" d={tiles.join('')} />
    </g>
  );
}

export default {
  controls: [
    {
      name: 'tilt',
      label: 'Tilt',
      min: 0,
      max: 16,
      step: 0.5,
      unit: '°',
      hue: 'h',
      value: 12,
    },
  ],
  draw({ tilt }) {
    return (
      <>
        <AboveSurface description="A mirror tilts, and its reflected ray turns twice as far. One square of normals becomes four squares of rays.">
          <Sweep from={0} tilt={tilt} squares={1} hue="h" />
          <Sweep from={LIGHT} tilt={tilt} squares={2} hue="v" />
          <Arrow name="l" degrees={-LIGHT} length={REACH} />
          <Trace hue="h" look="curve broad" points={[towards(tilt - 90, 40), towards(tilt + 90, 40)]} />
        </AboveSurface>
        <div class="diagram">
          <Readouts
            of={[
              { name: 'The facet’s normal turns', value: `${tilt}°`, hue: 'h' },
              { name: 'The reflected ray turns', value: `${2 * tilt}°`, hue: 'v' },
            ]}
          />
        </div>
      </>
    );
  },
} satisfies View;
