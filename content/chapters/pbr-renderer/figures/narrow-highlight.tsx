import { alphaOf, ggx } from '../../../../src/light/reference';
import { radians, steps } from '../../../../src/light/vectors';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, pathOf, percent, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { hexOf } from '../../../../components/ui/format';
import { WIDTH } from '../../cook-torrance/figures/parts/directions';
import { Strip } from './parts/Strip';

const [HEIGHT, FOOT, PEAK, PIXELS] = [196, 130, 122, 7];
/** How far the normal turns from one pixel to the next. */
const TURN = radians(4);
const ALPHA = alphaOf(0.14);
/** As `widen` in lit.hlsl gives it. */
const WIDENED = Math.sqrt(ALPHA ** 2 + TURN ** 2 / Math.PI);

const MIDDLES = steps(1, PIXELS, PIXELS);
const OFFSETS = steps(-1, 1, 81).map((side) => PIXELS * side ** 3);

/** D at so many pixels from the highlight's middle, as a share of the narrow highlight's peak. */
const lightAt = (pixels: number, alpha: number): number =>
  ggx(Math.cos(pixels * TURN), alpha) / ggx(1, ALPHA);

export default {
  controls: [
    {
      name: 'place',
      label: 'Position',
      min: 2,
      max: 6,
      step: 0.05,
      seconds: 6,
      hue: 'd',
      value: 3.5,
    },
    { name: 'widened', label: 'Specular anti-aliasing', value: 0 },
  ],
  draw({ place, widened }) {
    const alpha = widened ? WIDENED : ALPHA;
    const at = (pixel: number): Point => [
      ((pixel - 0.5) * WIDTH) / PIXELS,
      FOOT - PEAK * lightAt(pixel - place, alpha),
    ];
    const curve = OFFSETS.map((offset) => at(place + offset));
    const samples = MIDDLES.map((pixel) => lightAt(pixel - place, alpha));
    const totalAt = (middle: number): number =>
      MIDDLES.reduce((sum, pixel) => sum + lightAt(pixel - middle, alpha), 0);
    const mean = steps(3.05, 3.95, 10).reduce((sum, middle) => sum + totalAt(middle) / 10, 0);
    const share = totalAt(place) / mean;
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description="A narrow highlight lies across a row of pixels. Each pixel takes the value at its own middle."
        >
          <path class="grid" d={MIDDLES.map((pixel) => `M${at(pixel)[0].toFixed(1)} 0V${FOOT}`).join('')} />
          <Trace hue="d" look="curve area" points={curve} />
          <path class="stop" d={MIDDLES.map((pixel) => pathOf([at(pixel), at(pixel)])).join('')} />
          <Strip
            y={158}
            height={36}
            name="The pixels"
            colours={samples.map((light) => hexOf([light, light, light]))}
          />
        </Drawing>
        <Outcome
          text={`The roughness is ${Math.sqrt(alpha).toFixed(2)}. The pixels get ${percent(share)} of the light that they should.`}
        />
      </>
    );
  },
} satisfies View;
