import { Area, Arrow, Board, Lane } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { decodeSrgb, encodeSrgb } from '../../../../src/light/srgb';

const [BAR, ROWS] = [0.7, [0, 2.8, 5.6]];
const OTHERS = [16, 48, 80, 112, 144, 176, 208, 240];
const WAYS = [
  {
    name: 'Both',
    decodes: true,
    encodes: true,
    sentence: 'Decoded once and encoded once. The shader works on light, and the byte comes back as it was.',
  },
  {
    name: 'Texture',
    decodes: true,
    encodes: false,
    sentence: 'Decoded, and never encoded. Every grey comes back darker, and so does the picture.',
  },
  {
    name: 'Target',
    decodes: false,
    encodes: true,
    sentence: 'Not decoded, and then encoded a second time. Every grey comes back too pale.',
  },
  {
    name: 'Neither',
    decodes: false,
    encodes: false,
    sentence:
      'The byte comes back as it was. But the shader’s number is not an amount of light, so lighting goes wrong.',
  },
];

const grey = (share: number): string => `hsl(0 0% ${(100 * share).toFixed(1)}%)`;

export default {
  controls: [
    {
      name: 'way',
      label: 'sRGB view',
      options: WAYS.map(({ name }) => name),
      value: 0,
    },
    { name: 'byte', label: 'Byte', min: 0, max: 255, step: 1, value: 128 },
  ],
  draw({ way, byte }, { set }) {
    const { decodes, encodes, sentence } = WAYS[way];
    /** In the texture, in the shader and in the target, from 0 to 1. */
    function trip(start: number): number[] {
      const read = decodes ? decodeSrgb(start / 255) : start / 255;
      return [start / 255, read, encodes ? encodeSrgb(read) : read];
    }
    const [, read, stored] = trip(byte);
    const ramp = (shade: (share: number) => number): string =>
      `linear-gradient(to right, ${Array.from({ length: 17 }, (_, stop) => grey(shade(stop / 16)))})`;
    return (
      <>
        <Board across={255} down={6.3} lanes description={sentence} onPoint={(x) => set('byte', x)}>
          {['Texture', 'Shader', 'Target'].map((name, row) => (
            <>
              <Lane y={ROWS[row]} h={BAR} name={name} bare />
              <Area
                x={0}
                y={ROWS[row]}
                w={255}
                h={BAR}
                style={{
                  background: ramp(row === 1 ? encodeSrgb : Number),
                  borderRadius: '4px',
                  outline: '1px solid var(--line-strong)',
                }}
              />
            </>
          ))}
          {[decodes && 'decode', encodes && 'encode'].map((name, row) => (
            <Lane
              y={ROWS[row] + BAR}
              h={ROWS[1] - BAR}
              name={name || ''}
              hue={1}
              part={name || undefined}
              bare
            />
          ))}
          {[...OTHERS, byte].flatMap((start, index) =>
            [0, 1].map((row) => (
              <Arrow
                from={[255 * trip(start)[row], ROWS[row] + BAR]}
                to={[255 * trip(start)[row + 1], ROWS[row + 1]]}
                {...(index < OTHERS.length ? { look: 'faint' } : { hue: 2 })}
              />
            )),
          )}
        </Board>
        <Readouts
          of={[
            { name: 'Texture’s byte', value: byte, hue: 2 },
            { name: 'Shader reads', value: read.toFixed(2), hue: 2 },
            { name: 'Target’s byte', value: Math.round(255 * stored), hue: 2 },
          ]}
        />
        <Outcome text={sentence} tone={way === 0 ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
