// A Radiance .hdr panorama as a sky.
import { FloatType } from 'three';
import { decodeRadiance, sizeOfRadiance } from '../../images/radiance';
import { reading, Refusal } from '../../images/refusal';
import { paintImage, resize, type Image } from '../scene/images';
import type { Sky } from '../scene/skies';
import { mainFile, MOST_PANORAMA_WIDTH } from './limits';

const WIDTH = 1024;
/** Panoramas come in any unit of light, so each is scaled to this mean. */
const MEAN_LIGHT = 0.6;

function decode(bytes: Uint8Array): Image {
  const { width, height } = sizeOfRadiance(bytes);
  const size = `is ${width} × ${height}.`;
  if (width > MOST_PANORAMA_WIDTH) throw new Refusal(`${size} The limit is ${MOST_PANORAMA_WIDTH} across.`);
  if (Math.abs(width - 2 * height) > 2)
    throw new Refusal(`${size} A panorama is twice as wide as it is high.`);
  const data = decodeRadiance(bytes, FloatType);
  return paintImage(width, height, (_u, _v, texel) => [
    data[4 * texel],
    data[4 * texel + 1],
    data[4 * texel + 2],
  ]);
}

function meanLight(panorama: Image): number {
  const { rgb, height } = resize(panorama, 1, panorama.height);
  const weighted = rgb.reduce(
    (sum, value, at) => sum + value * Math.sin((Math.PI * (Math.floor(at / 3) + 0.5)) / height),
    0,
  );
  return (weighted * Math.PI) / (6 * height);
}

export async function readHdr(files: File[]): Promise<Sky> {
  const file = mainFile(files, /\.hdr$/i, 'an .hdr file');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const panorama = resize(await reading(file.name, () => decode(bytes)), WIDTH, WIDTH / 2);
  const mean = meanLight(panorama);
  if (!(mean > 0)) throw new Error(`${file.name} is black all over.`);
  const rgb = panorama.rgb.map((value) => (value * MEAN_LIGHT) / mean);
  // A photograph already holds its sun.
  return { panorama: { ...panorama, rgb }, sunColor: [0, 0, 0], sunHeight: 1 };
}
