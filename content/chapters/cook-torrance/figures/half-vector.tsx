import { Legend, Trace } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl } from './parts/controls';
import { AboveSurface, Arrow, towards } from './parts/directions';

export default {
  controls: [
    lightControl(20),
    {
      name: 'viewer',
      label: 'Viewer',
      min: 0,
      max: 85,
      step: 1,
      unit: '°',
      hue: 'v',
      value: 70,
    },
  ],
  draw({ light, viewer }) {
    const tilt = (viewer - light) / 2;
    return (
      <>
        <AboveSurface description="A small mirror, tilted so that its normal h lies halfway between the light and the viewer.">
          <Trace
            hue="h"
            look="curve broad"
            points={[towards(tilt - 90, 32), towards(tilt + 90, 32)]}
          />
          <Arrow name="n" degrees={0} length={140} />
          <Arrow name="l" degrees={-light} length={120} />
          <Arrow name="v" degrees={viewer} length={120} />
          <Arrow name="h" degrees={tilt} length={96} />
        </AboveSurface>
        <Legend
          keys={[
            {
              hue: 'h',
              text: `The facet, tilted by ${Math.abs(tilt).toFixed(1)}°`,
            },
          ]}
        />
      </>
    );
  },
} satisfies View;
