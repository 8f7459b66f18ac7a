import { Board, Bracket, Slots, type Content } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { Disc, Drawing, pathOf, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

const ATTRIBUTES = [
  { name: 'position', floats: 'xyz', from: 0, hue: 1 },
  { name: 'normal', floats: 'xyz', from: 3, hue: 3 },
  { name: 'uv', floats: 'uv', from: 6, hue: 4 },
];
const [VERTICES, FLOATS, FLOAT] = [5, 8, 4];
/** The corners of a pentagon, whose normals lean outwards. */
const BUFFER = Array.from({ length: VERTICES }, (_, vertex) => {
  const angle = (2 * Math.PI * vertex) / VERTICES;
  const [x, y] = [Math.sin(angle), Math.cos(angle)];
  return [x, y, 0.5, 0.6 * x, 0.6 * y, -0.8, (1 + x) / 2, (1 - y) / 2];
}).flat();

/** A read past the end of a vertex buffer gives zero. */
const cornerAt = (float: number): Point => [
  110 + 78 * (BUFFER[float] ?? 0),
  95 - 78 * (BUFFER[float + 1] ?? 0),
];

export default {
  controls: [
    {
      name: 'stride',
      label: 'Stride',
      min: 24,
      max: 40,
      step: FLOAT,
      unit: 'bytes',
      value: 36,
    },
  ],
  draw({ stride }) {
    const startsAt = (bytes: number): number[] =>
      Array.from({ length: VERTICES }, (_, vertex) => (vertex * bytes) / FLOAT);
    const starts = startsAt(stride);
    const error = Math.abs(stride - FLOATS * FLOAT);
    const sentence =
      error === 0
        ? 'The stride is the size of a vertex. Every read finds a position, and the shape is a pentagon.'
        : `The read for vertex 1 is wrong by ${error} bytes, the next by ${2 * error}, and so on. Other numbers become positions.`;
    const slots = BUFFER.map((_, float): Content => {
      const { floats, from, hue } = ATTRIBUTES.findLast(({ from }) => from <= float % FLOATS)!;
      const read = starts.some((start) => start <= float && float < start + 3);
      return {
        text: floats[(float % FLOATS) - from],
        hue,
        look: read ? 'solid' : 'outline',
        part: read ? 'stride' : undefined,
      };
    });
    const outline = (floats: number[]): Point[] => [...floats, floats[0]].map(cornerAt);
    return (
      <>
        <div class="columns">
          <Board across={FLOATS} down={0.8 + 0.8 * VERTICES} description={sentence}>
            {ATTRIBUTES.map(({ name, floats, from, hue }) => (
              <Bracket
                x={from}
                y={0}
                w={floats.length}
                text={`${name} at ${from * FLOAT}`}
                hue={hue}
                over
                part="offset input-layout"
              />
            ))}
            <Slots x={0} y={0.8} h={0.8} perRow={FLOATS} slots={slots} />
          </Board>
          <Drawing extent={[220, 190]} widest={13} description="The shape that those positions make.">
            <Trace look="guide" points={outline(startsAt(FLOATS * FLOAT))} />
            <g data-hue={1}>
              <path class="curve area" d={pathOf(outline(starts))} />
              {starts.map((start, vertex) => (
                <Disc at={cornerAt(start)} name={String(vertex)} />
              ))}
            </g>
          </Drawing>
        </div>
        <Outcome text={sentence} tone={error === 0 ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
