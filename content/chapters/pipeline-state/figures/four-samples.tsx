import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

/** Direct3D's standard places for 1 and for 4 samples, in sixteenths of a pixel from its centre. */
const PATTERNS: Point[][] = [
  [[0, 0]],
  [
    [-2, -6],
    [6, -2],
    [-6, 2],
    [2, 6],
  ],
];
const [ACROSS, DOWN, PIXEL, SLOPE] = [6, 3, 44, 0.23];
const PIXELS = Array.from({ length: ACROSS * DOWN }, (_, index): Point => [
  index % ACROSS,
  Math.floor(index / ACROSS),
]);
const EXTENT: Point = [ACROSS * PIXEL, DOWN * PIXEL + 20];

const scaled = ([x, y]: Point): Point => [x * PIXEL, y * PIXEL];

export default {
  controls: [
    { name: 'pattern', label: 'Samples', options: ['1', '4'], value: 1 },
    { name: 'height', label: 'Edge', min: 0, max: 1.5, step: 0.05, value: 0.8 },
  ],
  draw({ pattern, height }) {
    const edgeAt = (x: number): number => DOWN - height - SLOPE * x;
    const covered = ([x, y]: Point): boolean => y > edgeAt(x);
    const samplesOf = ([x, y]: Point): Point[] =>
      PATTERNS[pattern].map(([right, down]) => [x + 0.5 + right / 16, y + 0.5 + down / 16]);
    const edge = [0, ACROSS].map((x) => scaled([x, edgeAt(x)]));
    const square = ([x, y]: Point): object => ({
      x: x * PIXEL,
      y: y * PIXEL,
      width: PIXEL,
      height: PIXEL,
    });
    const sentence = pattern
      ? 'Each pixel is the average of four samples. The edge fades in quarters, and looks smooth.'
      : 'Each pixel is wholly in or wholly out, as its centre is. The edge becomes a staircase.';
    return (
      <>
        <div class="columns" data-hue={1}>
          <Drawing
            extent={EXTENT}
            description="The edge of a triangle crosses a grid of pixels, and covers some of their samples."
          >
            <Trace look="area" points={[...edge, scaled([ACROSS, DOWN]), scaled([0, DOWN])]} />
            {PIXELS.map((pixel) => (
              <rect class="grid" fill="none" style={{ stroke: 'var(--line-strong)' }} {...square(pixel)} />
            ))}
            <Trace look="curve" points={edge} />
            <g data-part="sample">
              {PIXELS.flatMap(samplesOf).map((sample) => (
                <circle
                  class={covered(sample) ? 'solid' : 'seat'}
                  cx={sample[0] * PIXEL}
                  cy={sample[1] * PIXEL}
                  r={3.2}
                />
              ))}
            </g>
            <Label at={[EXTENT[0] / 2, EXTENT[1] - 3]}>The samples that the triangle covers</Label>
          </Drawing>
          <Drawing extent={EXTENT} description={sentence}>
            <g data-part="resolve">
              {PIXELS.map((pixel) => (
                <rect
                  class="grid solid"
                  fill-opacity={samplesOf(pixel).filter(covered).length / PATTERNS[pattern].length}
                  {...square(pixel)}
                />
              ))}
            </g>
            <Label at={[EXTENT[0] / 2, EXTENT[1] - 3]}>The finished pixels</Label>
          </Drawing>
        </div>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
