import type { VNode } from 'preact';
import { decodeSrgb, encodeSrgb } from '../../../../src/light/srgb';
import type { View } from '../../../../components/instrument/view';

const PATHS = ['Right', 'Albedo not decoded', 'Never encoded', 'Encoded twice'];
const [NOT_DECODED, NEVER_ENCODED, ENCODED_TWICE] = [1, 2, 3];
const [LIGHT, STOPS] = [8, -2];

const byteOf = (encoded: number): number => Math.round(255 * Math.min(encoded, 1));

interface StageProps {
  name: string;
  how: string;
  /** Linear, unless `srgb`. */
  value: number;
  srgb?: boolean;
  wrong?: boolean;
}

function Stage({ name, how, value, srgb, wrong }: StageProps): VNode {
  const grey = byteOf(srgb ? value : encodeSrgb(value));
  return (
    <li>
      <b>{name}</b>
      <span class="swatch" style={`background: rgb(${grey} ${grey} ${grey})`} />
      <span class="amount">
        {srgb ? grey : value.toFixed(3)} <span data-hue={srgb ? 2 : 1}>{srgb ? 'sRGB' : 'linear'}</span>
      </span>
      <span class={wrong ? 'how wrong' : 'how'}>{how}</span>
    </li>
  );
}

export default {
  controls: [
    { name: 'stored', label: 'Texel', min: 0, max: 255, step: 1, value: 128 },
    { name: 'path', label: 'Path', options: PATHS, value: 0 },
  ],
  draw({ stored, path }) {
    const albedo = path === NOT_DECODED ? stored / 255 : decodeSrgb(stored / 255);
    const exposed = albedo * LIGHT * 2 ** STOPS;
    const mapped = exposed / (1 + exposed);
    const once = encodeSrgb(mapped);
    const written = path === NEVER_ENCODED ? mapped : path === ENCODED_TWICE ? encodeSrgb(once) : once;
    const [decoded, encoded] = [path !== NOT_DECODED, path < NEVER_ENCODED];
    return (
      <ol class="stages">
        <Stage name="Texture" how="A byte in the file" value={stored / 255} srgb />
        <Stage
          name="Albedo"
          how={decoded ? 'The sRGB view decodes' : 'A UNORM view only divides'}
          value={albedo}
          wrong={!decoded}
        />
        <Stage name="HDR target" how={`Times a light of ${LIGHT}`} value={albedo * LIGHT} />
        <Stage name="Exposed" how="Two stops down: a quarter" value={exposed} />
        <Stage name="Tone-mapped" how="Reinhard’s curve" value={mapped} />
        <Stage
          name="Back buffer"
          how={encoded ? 'The sRGB view encodes' : PATHS[path]}
          value={written}
          srgb
          wrong={!encoded}
        />
      </ol>
    );
  },
} satisfies View;
