import { decodeSrgb, encodeSrgb } from '../../../src/light/srgb';
import type { View } from '../view';

const PATHS = ['Right', 'Albedo not decoded', 'Never encoded', 'Encoded twice'];
const [NOT_DECODED, NEVER_ENCODED, ENCODED_TWICE] = [1, 2, 3];

const byteOf = (encoded: number): number => Math.round(255 * Math.min(encoded, 1));

export default {
  controls: [
    { name: 'stored', label: 'Texel', min: 0, max: 255, step: 1, value: 128 },
    { name: 'light', label: 'Light', min: 0, max: 16, step: 0.1, value: 4 },
    { name: 'stops', label: 'Exposure', min: -4, max: 4, step: 0.5, unit: ' stops', value: -1 },
    { name: 'path', label: 'Path', options: PATHS, value: 0 },
  ],
  draw({ stored, light, stops, path }) {
    const albedo = path === NOT_DECODED ? stored / 255 : decodeSrgb(stored / 255);
    const exposed = albedo * light * 2 ** stops;
    const mapped = exposed / (1 + exposed);
    const once = encodeSrgb(mapped);
    const written = path === NEVER_ENCODED ? mapped : path === ENCODED_TWICE ? encodeSrgb(once) : once;
    const linear = (name: string, how: string, value: number, wrong = false): string =>
      stage(name, how, 'linear', value.toFixed(3), encodeSrgb(value), wrong);
    return `<ol class="stages">
      ${stage('Texture', 'A byte in the file', 'sRGB', String(stored), stored / 255)}
      ${linear('Albedo', path === NOT_DECODED ? 'A UNORM view only divides' : 'The sRGB view decodes', albedo, path === NOT_DECODED)}
      ${linear('HDR target', 'Times the light', albedo * light)}
      ${linear('Exposed', 'Doubled for each stop', exposed)}
      ${linear('Tone-mapped', 'Reinhard’s curve', mapped)}
      ${stage('Back buffer', path < NEVER_ENCODED ? 'The sRGB view encodes' : PATHS[path], 'sRGB', String(byteOf(written)), written, path >= NEVER_ENCODED)}
    </ol>`;
  },
} satisfies View;

function stage(
  name: string,
  how: string,
  space: string,
  value: string,
  shown: number,
  wrong = false,
): string {
  const grey = byteOf(shown);
  return `<li><b>${name}</b><span class="swatch" style="background: rgb(${grey} ${grey} ${grey})"></span>
    <span class="amount">${value} <span data-hue="${space === 'sRGB' ? 2 : 1}">${space}</span></span>
    <span class="how ${wrong ? 'wrong' : ''}">${how}</span></li>`;
}
