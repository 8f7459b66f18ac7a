import type { VNode } from 'preact';
import { sliceSurface, type Point } from '../../../../src/light/microfacets';
import { radians } from '../../../../src/light/vectors';
import { Drawing, Legend, pathOf, percent } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl, roughnessControl } from './parts/controls';

const [WIDTH, HEIGHT, LEVEL] = [660, 270, 205];
const [FACETS, RAYS] = [44, 22];
const UNIT = WIDTH / FACETS;
const RAY_LENGTH = 11;

const placed = (points: Point[]): string => pathOf(points.map(([x, y]) => [x * UNIT, LEVEL - y * UNIT]));
const along = ([x, y]: Point, [dx, dy]: Point, length: number): Point => [x + dx * length, y + dy * length];

export default {
  controls: [roughnessControl(0.75), lightControl(50)],
  draw({ roughness, light }) {
    const angle = radians(light);
    const { outline, shadows, bounces, shadowed, masked } = sliceSurface(roughness, angle, FACETS, RAYS);
    const toLight: Point = [-Math.sin(angle), Math.cos(angle)];
    const rays = (): VNode[] =>
      bounces.map(({ hit, out, blocked }) => (
        <>
          <path data-hue="l" class="ray faint" d={placed([along(hit, toLight, 2 * FACETS), hit])} />
          {blocked ? (
            <g data-hue="g">
              <path class="curve" d={placed([hit, blocked])} />
              <path class="stop" d={placed([blocked, blocked])} />
            </g>
          ) : (
            <path
              data-hue="specular"
              class="ray"
              marker-end="url(#ray-tip)"
              d={placed([hit, along(hit, out, RAY_LENGTH)])}
            />
          )}
        </>
      ));
    // The surface repeats, so rays that leave by one side come back by the other.
    return (
      <>
        <Drawing extent={[WIDTH, HEIGHT]} description="Parallel rays fall on a jagged surface and scatter.">
          <marker
            id="ray-tip"
            data-hue="specular"
            viewBox="0 -3 7 6"
            refX={6}
            markerWidth={6}
            markerHeight={6}
            orient="auto"
          >
            <path class="solid" d="M0 -3L7 0L0 3" />
          </marker>
          {[-WIDTH, 0, WIDTH].map((x) => (
            <g transform={`translate(${x})`}>{rays()}</g>
          ))}
          <path class="ground" d={`${placed(outline)}V${HEIGHT}H0Z`} />
          <path data-hue="l" class="curve" d={placed(outline)} />
          <path class="shadow" d={shadows.map(placed).join('')} />
        </Drawing>
        <Legend
          keys={[
            { hue: 'l', text: 'Light' },
            {
              hue: 'specular',
              mark: 'arrow',
              text: `Reflected: ${percent(1 - masked)}`,
            },
            { hue: 'g', mark: 'dot', text: `Masked: ${percent(masked)}` },
            {
              mark: 'thick',
              text: `In shadow: ${percent(shadowed)} of the surface`,
            },
          ]}
        />
      </>
    );
  },
} satisfies View;
