import { referenceTerms } from '../../../../src/light/reference';
import { direction, radians, UP } from '../../../../src/light/vectors';
import { Readouts } from '../../../../components/instrument/readings';
import { percent, Trace } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl } from './parts/controls';
import { AboveSurface, Band, towards } from './parts/directions';

/** The index of refraction whose F₀ is 0.04. */
const GLASS = 1.5;
const FULL_WIDTH = 22;

export default {
  controls: [lightControl(78, 89)],
  draw({ light }) {
    const [l, v] = [direction(radians(-light)), direction(radians(light))];
    const [share] = referenceTerms({
      n: UP,
      l,
      v,
      albedo: [1, 1, 1],
      metalness: 0,
      roughness: 0,
    }).F;
    const bent = Math.asin(Math.sin(radians(light)) / GLASS) / radians(1);
    return (
      <>
        <AboveSurface
          depth={85}
          description={`A beam meets one facet of glass, and splits. ${percent(share)} is reflected, and the rest goes in.`}
        >
          <Trace look="guide" points={[towards(0, 155), towards(180, 80)]} />
          <Band hue="8" degrees={180 - bent} length={80} width={FULL_WIDTH * (1 - share)} />
          <Band hue="l" degrees={-light} length={155} width={FULL_WIDTH} arrives />
          <Band hue="specular" part="fresnel f" degrees={light} length={155} width={FULL_WIDTH * share} />
        </AboveSurface>
        <div class="diagram">
          <Readouts
            of={[
              {
                name: 'Reflected: F',
                value: percent(share),
                hue: 'specular',
                part: 'fresnel f',
              },
              { name: 'Goes in: 1 − F', value: percent(1 - share), hue: '8' },
            ]}
          />
        </div>
      </>
    );
  },
} satisfies View;
