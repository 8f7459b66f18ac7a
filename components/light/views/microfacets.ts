import { sliceSurface, type Point } from '../../../src/light/microfacets';
import { radians } from '../../../src/light/vectors';
import { pathOf, percent } from '../plot';
import { lightControl, roughnessControl, type View } from '../view';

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
    const rays = bounces.map(({ hit, out, blocked }) => {
      const arriving = `<path data-hue="l" class="ray faint" d="${placed([along(hit, toLight, 2 * FACETS), hit])}"/>`;
      if (!blocked)
        return `${arriving}<path data-hue="specular" class="ray" marker-end="url(#ray-tip)" d="${placed([hit, along(hit, out, RAY_LENGTH)])}"/>`;
      return `${arriving}<path data-hue="g" class="curve" d="${placed([hit, blocked])}"/><path data-hue="g" class="stop" d="${placed([blocked, blocked])}"/>`;
    });
    // The surface repeats, so rays that leave by one side come back by the other.
    return `
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Parallel rays fall on a jagged surface and scatter.">
        <marker id="ray-tip" data-hue="specular" viewBox="0 -3 7 6" refX="6" markerWidth="6" markerHeight="6" orient="auto"><path class="solid" d="M0 -3L7 0L0 3"/></marker>
        ${[-WIDTH, 0, WIDTH].map((x) => `<g transform="translate(${x})">${rays.join('')}</g>`).join('')}
        <path class="ground" d="${placed(outline)}V${HEIGHT}H0Z"/>
        <path data-hue="l" class="curve" d="${placed(outline)}"/>
        <path class="shadow" d="${shadows.map(placed).join('')}"/>
      </svg>
      <ul class="legend">
        <li data-hue="l">Light</li>
        <li data-hue="specular" class="arrow">Reflected: ${percent(1 - masked)}</li>
        <li data-hue="g" class="dot">Masked: ${percent(masked)}</li>
        <li class="thick">In shadow: ${percent(shadowed)} of the surface</li>
      </ul>`;
  },
} satisfies View;
