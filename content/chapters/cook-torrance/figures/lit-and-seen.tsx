import { hiddenFrom, outlineOf, type Point } from '../../../../src/light/microfacets';
import { radians } from '../../../../src/light/vectors';
import { Drawing, Label, pathOf, percent } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl, viewerControl } from './parts/controls';
import { arrowPath, towards, WIDTH } from './parts/directions';

const [HEIGHT, LEVEL, BASE, PITCH] = [228, 84, 140, 30];
const FACETS = 22;
const UNIT = WIDTH / FACETS;
const OUTLINE = outlineOf(0.85, FACETS);

type Stretch = [from: number, to: number];

const placed = (points: Point[]): string => pathOf(points.map(([x, y]) => [x * UNIT, LEVEL - y * UNIT]));

/** What is left of the surface without these stretches, which may overlap. */
function without(hidden: [Point, Point][]): Stretch[] {
  const left: Stretch[] = [];
  let reached = 0;
  for (const [[from], [to]] of hidden.toSorted(([a], [b]) => a[0] - b[0])) {
    if (from > reached) left.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return [...left, [reached, FACETS]];
}

const shareOf = (open: Stretch[]): number => open.reduce((sum, [from, to]) => sum + to - from, 0) / FACETS;

/** The air above a hidden stretch, up to the ray that just misses the peak. The ground covers its foot. */
function shade([from, to]: [Point, Point], degrees: number): string {
  const [near, far] = degrees < 0 ? [from, to] : [to, from];
  const top: Point = [near[0], far[1] + (near[0] - far[0]) / Math.tan(radians(degrees))];
  const foot = (LEVEL - BASE) / UNIT + 0.1;
  return `${placed([top, far, [far[0], foot], [near[0], foot]])}Z`;
}

export default {
  controls: [lightControl(65), viewerControl(70)],
  draw({ light, viewer }) {
    const sides = [
      { name: 'l', degrees: -light, x: 80 },
      { name: 'v', degrees: viewer, x: WIDTH - 80 },
    ].map((side) => ({
      ...side,
      hidden: hiddenFrom(OUTLINE, radians(side.degrees)),
    }));
    const strips = [
      { name: 'Lit', hue: 'l', open: without(sides[0].hidden) },
      { name: 'Seen', hue: 'v', open: without(sides[1].hidden) },
      {
        name: 'Both',
        hue: '8',
        part: 'geometry-term',
        open: without(sides.flatMap(({ hidden }) => hidden)),
      },
    ];
    return (
      <Drawing
        extent={[WIDTH, HEIGHT]}
        class="diagram"
        description={`Peaks hide parts of a rough surface from the light, and other parts from the viewer. ${percent(shareOf(strips[2].open))} of it is both lit and seen.`}
      >
        {sides.map(({ name, degrees, x, hidden }) => {
          const [labelX, labelY] = towards(degrees, 42, [x, 52]);
          return (
            <g data-hue={name}>
              <path class="ray area" d={hidden.map((ends) => shade(ends, degrees)).join('')} />
              <path class="curve" d={arrowPath(degrees, 31, [x, 52])} />
              <Label at={[labelX, labelY + 5]} look="vector">
                {name}
              </Label>
            </g>
          );
        })}
        <path class="ground" d={`${placed(OUTLINE)}V${BASE}H0Z`} />
        <path class="ray" d={placed(OUTLINE)} />
        {strips.map(({ name, hue, part, open }, row) => {
          const y = BASE + (row + 1) * PITCH - 9;
          const bar = ([from, to]: Stretch): string =>
            `M${(from * UNIT).toFixed(1)} ${y}H${(to * UNIT).toFixed(1)}v8H${(from * UNIT).toFixed(1)}Z`;
          return (
            <g data-hue={hue} data-part={part}>
              <Label at={[0, y - 4]} anchor="start" look="name">
                {name}: {percent(shareOf(open))}
              </Label>
              <path class="ground" d={bar([0, FACETS])} />
              <path class="solid" d={open.map(bar).join('')} />
            </g>
          );
        })}
      </Drawing>
    );
  },
} satisfies View;
