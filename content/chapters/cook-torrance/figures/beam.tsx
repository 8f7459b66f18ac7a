import { radians, steps } from '../../../../src/light/vectors';
import { Legend, Trace } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl } from './parts/controls';
import { AboveSurface, Arrow, towards } from './parts/directions';

const [HALF_WIDTH, BEYOND_THE_EDGE, RAYS] = [30, 500, 6];

export default {
  controls: [lightControl(60, 80)],
  draw({ light }) {
    const cosine = Math.cos(radians(light));
    const landings = steps(-1, 1, RAYS).map((side) => towards(90, (side * HALF_WIDTH) / cosine));
    const sources = landings.map((point) => towards(-light, BEYOND_THE_EDGE, point));
    const patch = [landings[0], landings[RAYS - 1]];
    return (
      <>
        <AboveSurface description="A beam of light falls on a surface, and lights a patch that widens as the light sinks.">
          <g data-hue="l">
            <Trace look="area faint" points={[sources[0], ...patch, sources[RAYS - 1]]} />
            {landings.map((point, ray) => (
              <Trace look="ray faint" points={[sources[ray], point]} />
            ))}
            <Trace look="curve broad" points={patch} />
          </g>
          <Arrow name="n" degrees={0} length={140} />
          <Arrow name="l" degrees={-light} length={112} />
          <Arrow name="v" degrees={40} length={112} />
        </AboveSurface>
        <Legend
          keys={[
            { hue: 'l', text: `Lit area: × ${(1 / cosine).toFixed(2)}` },
            { mark: 'plain', text: `Irradiance: × ${cosine.toFixed(2)}` },
          ]}
        />
      </>
    );
  },
} satisfies View;
