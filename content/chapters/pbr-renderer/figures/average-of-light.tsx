import type { VNode } from 'preact';
import { decodeSrgb, encodeSrgb } from '../../../../src/light/srgb';
import { steps } from '../../../../src/light/vectors';
import { hexOfEncoded } from '../../../../components/ui/format';
import { evenly, Plot } from '../../../../components/instrument/Plot';
import type { View } from '../../../../components/instrument/view';

const CURVE = evenly(steps(0, 1, 41).map(decodeSrgb));

const grey = (encoded: number): string => hexOfEncoded([encoded, encoded, encoded]);

function Sample(props: { name: string; background: string; reading: string; hue?: string }): VNode {
  return (
    <li data-hue={props.hue}>
      <div class="swatch" style={{ background: props.background, height: '2.5rem' }} />
      <div
        style={{
          display: 'flex',
          justifyContent: 'space-between',
          fontSize: 'var(--text-xs)',
        }}
      >
        <b style={{ color: 'var(--hue, var(--ink))' }}>{props.name}</b> {props.reading}
      </div>
    </li>
  );
}

export default {
  controls: [{ name: 'dark', label: 'Dark texel', min: 0, max: 255, step: 1, value: 0 }],
  draw({ dark }) {
    const stored = dark / 255;
    const [ofBytes, ofLight] = [(stored + 1) / 2, encodeSrgb((decodeSrgb(stored) + 1) / 2)];
    const means = [
      { name: 'Average of the light', hue: '1', encoded: ofLight },
      { name: 'Average of the bytes', hue: '2', encoded: ofBytes },
    ];
    const [right, wrong] = means.map(({ name, hue, encoded }) => (
      <Sample
        name={name}
        hue={hue}
        background={grey(encoded)}
        reading={`byte ${Math.round(255 * encoded)}, light ${decodeSrgb(encoded).toFixed(2)}`}
      />
    ));
    return (
      <div class="columns">
        <Plot
          description="The sRGB curve, from a byte to its light. It sags below a straight line, so the middle byte has less than half of the light."
          axis="The stored byte"
          across={['0', '85', '170', '255']}
          up={['0', '0.25', '0.5', '0.75', 'Light 1']}
          lines={[
            { points: CURVE },
            {
              points: [
                [stored, 0],
                [stored, decodeSrgb(stored)],
              ],
              look: 'guide',
            },
            {
              points: [
                [1, 0],
                [1, 1],
              ],
              look: 'guide',
            },
            ...means.map(({ hue, encoded }) => ({
              hue,
              points: [
                [0, decodeSrgb(encoded)],
                [encoded, decodeSrgb(encoded)],
                [encoded, 0],
              ] as [number, number][],
            })),
          ]}
        />
        <ul class="notes">
          {right}
          <Sample
            name="Stripes"
            background={`repeating-linear-gradient(${grey(stored)} 0 1px, #fff 0 2px)`}
            reading={`bytes ${dark} and 255`}
          />
          {wrong}
        </ul>
      </div>
    );
  },
} satisfies View;
