import { radians, steps } from '../../../src/light/vectors';
import { aboveSurface, arrow, towards } from '../directions';
import { pathOf } from '../plot';
import { lightControl, type View } from '../view';

const [HALF_WIDTH, BEYOND_THE_EDGE, RAYS] = [30, 500, 6];

export default {
  controls: [{ ...lightControl(60), max: 80 }],
  draw({ light }) {
    const cosine = Math.cos(radians(light));
    const landings = steps(-1, 1, RAYS).map((side) => towards(90, (side * HALF_WIDTH) / cosine));
    const sources = landings.map((point) => towards(-light, BEYOND_THE_EDGE, point));
    const patch = [landings[0], landings[RAYS - 1]];
    const drawing = aboveSurface(
      'A beam of light falls on a surface, and lights a patch that widens as the light sinks.',
      `<g data-hue="l">
        <path class="area faint" d="${pathOf([sources[0], ...patch, sources[RAYS - 1]])}"/>
        <path class="ray faint" d="${landings.map((point, ray) => pathOf([sources[ray], point])).join('')}"/>
        <path class="curve broad" d="${pathOf(patch)}"/>
      </g>
      ${arrow('n', 0, 140)}${arrow('l', -light, 112)}${arrow('v', 40, 112)}`,
    );
    return `${drawing}
      <ul class="legend">
        <li data-hue="l">Lit area: × ${(1 / cosine).toFixed(2)}</li>
        <li class="plain">Irradiance: × ${cosine.toFixed(2)}</li>
      </ul>`;
  },
} satisfies View;
