import { Legend, Trace } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl, viewerControl } from './parts/controls';
import { AboveSurface, Arrow, towards, wedge } from './parts/directions';

export default {
  controls: [lightControl(20), viewerControl(70)],
  draw({ light, viewer }) {
    const tilt = (viewer - light) / 2;
    return (
      <>
        <AboveSurface description="A small mirror, tilted so that its normal h lies halfway between the light and the viewer.">
          <Trace hue="l" look="area" points={wedge(-light, tilt, 64)} />
          <Trace hue="v" look="area" points={wedge(tilt, viewer, 64)} />
          <Trace hue="h" look="curve broad" points={[towards(tilt - 90, 32), towards(tilt + 90, 32)]} />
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
