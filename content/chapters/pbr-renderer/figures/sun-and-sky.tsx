import { radians } from '../../../../src/light/vectors';
import { Readouts } from '../../../../components/instrument/readings';
import { Drawing, pathOf, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { towards, wedge, WIDTH } from '../../cook-torrance/figures/parts/directions';

const [HEIGHT, FLOOR, HALF_WIDTH, SKY, SUN] = [200, 182, 36, 142, 165];
const POINT: Point = [WIDTH / 2, FLOOR];

export default {
  controls: [
    { name: 'depth', label: 'Depth', min: 0, max: 1.2, step: 0.02, value: 1 },
    {
      name: 'sun',
      label: 'Sun',
      min: -50,
      max: 50,
      step: 1,
      unit: '°',
      hue: 'l',
      value: -15,
    },
  ],
  draw({ depth, sun }) {
    const top = FLOOR - 2 * HALF_WIDTH * depth;
    const opening = Math.atan2(HALF_WIDTH, FLOOR - top) / radians(1);
    // Of a long groove's sky, with each direction weighted by its cosine.
    const occlusion = Math.sin(radians(opening));
    const sunlit = Math.abs(sun) <= opening;
    const [left, right] = [WIDTH / 2 - HALF_WIDTH, WIDTH / 2 + HALF_WIDTH];
    const stop = towards(sun, sunlit ? 0 : (FLOOR - top) / Math.cos(radians(sun)), POINT);
    const sunAt = towards(sun, SUN, POINT);
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description={`A point at the bottom of a groove sees a wedge of the sky. The sun is ${sunlit ? 'inside' : 'outside'} the wedge.`}
        >
          <Trace look="guide" points={wedge(-90, 90, SKY, POINT).slice(1, -1)} />
          <path class="ground" d={`M0 ${top}H${left}V${FLOOR}H${right}V${top}H${WIDTH}V${HEIGHT}H0Z`} />
          <g data-hue="1" data-part="ambient-occlusion">
            <Trace look="area" points={wedge(-opening, opening, SKY, POINT)} />
            <Trace look="curve broad" points={wedge(-opening, opening, SKY, POINT).slice(1, -1)} />
          </g>
          <g data-hue="l">
            <Trace look="curve" points={[sunAt, stop]} />
            <circle class="solid" cx={sunAt[0]} cy={sunAt[1]} r={10} />
          </g>
          <path class="stop" d={pathOf([POINT, POINT])} />
        </Drawing>
        <div class="diagram">
          <Readouts
            of={[
              {
                name: 'The sky’s light',
                value: `× ${occlusion.toFixed(2)}`,
                hue: '1',
                part: 'ambient-occlusion',
              },
              { name: 'The sun’s light', value: `× ${Number(sunlit)}`, hue: 'l' },
            ]}
          />
        </div>
      </>
    );
  },
} satisfies View;
