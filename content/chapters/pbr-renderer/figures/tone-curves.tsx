import { clip, filmic, neutral, reinhard } from '../../../../src/light/tone';
import { scale, steps, type Vector } from '../../../../src/light/vectors';
import { evenly, Plot } from '../../../../components/instrument/Plot';
import { Legend } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { hexOf } from '../../../../components/ui/format';

const CURVES = { Clip: clip, Reinhard: reinhard, Filmic: filmic, Neutral: neutral };
const ORANGE: Vector = [1, 0.3, 0.08];
const CHANNELS = [
  { text: 'Red', hue: '2' },
  { text: 'Green', hue: '3' },
  { text: 'Blue', hue: '1' },
];
const [LEAST, MOST] = [-3, 6];
/** From the middle of the lamp's glow to its edge. */
const FALL_IN_STOPS = 14;

export default {
  controls: [
    { name: 'curve', label: 'Curve', options: Object.keys(CURVES), value: 0 },
    {
      name: 'stops',
      label: 'Exposure',
      min: LEAST,
      max: MOST,
      step: 0.1,
      unit: 'stops',
      value: 4,
    },
  ],
  draw({ curve, stops }) {
    const shown = (exposure: number): Vector => Object.values(CURVES)[curve](scale(ORANGE, 2 ** exposure));
    const ramp = steps(LEAST, MOST, 73).map(shown);
    const glow = steps(0, 1, 49).map((out) => hexOf(shown(stops - FALL_IN_STOPS * out ** 1.2)));
    const along = (stops - LEAST) / (MOST - LEAST);
    const middle = shown(stops)
      .map((channel) => channel.toFixed(2))
      .join(', ');
    return (
      <div class="columns">
        <div>
          <Plot
            description="The red, green and blue that the screen shows for an orange light, as the exposure rises."
            axis="Exposure, in stops"
            across={steps(LEAST, MOST, 4).map((tick) => String(Math.round(tick)))}
            up={['0', '0.25', '0.5', '0.75', '1']}
            lines={[
              {
                points: [
                  [along, 0],
                  [along, 1.05],
                ],
                look: 'guide',
              },
              ...CHANNELS.map(({ hue }, channel) => ({
                hue,
                points: evenly(ramp.map((colour) => colour[channel])),
              })),
            ]}
          />
          <Legend keys={CHANNELS} />
        </div>
        <div>
          <div
            class="swatch"
            data-part="tone-mapping"
            role="img"
            aria-label="The glow of an orange lamp, as the screen shows it."
            style={{
              height: 'auto',
              aspectRatio: '300 / 210',
              background: `radial-gradient(circle farthest-corner, ${glow.join()})`,
            }}
          />
          <Legend keys={[{ mark: 'plain', text: `In the middle: ${middle}` }]} />
        </div>
      </div>
    );
  },
} satisfies View;
