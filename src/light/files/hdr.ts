// A Radiance .hdr panorama as a sky.
import { FloatType } from 'three';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import { paintImage, resize, type Image } from '../scene/images';
import type { Sky } from '../scene/skies';
import { causeOf, mainFile, MOST_PANORAMA_WIDTH } from './limits';

const WIDTH = 1024;
const HEADER_BYTES = 4096;
/** Panoramas come in any unit of light, so each is scaled to this mean. */
const MEAN_LIGHT = 0.6;

/** The loader would allocate whatever a header asks for. */
function checkHeader(name: string, header: string): void {
  if (!header.startsWith('#?'))
    throw new Error(`${name} is not a Radiance picture: it does not start with "#?".`);
  const [, height, width] = /^-Y (\d+) \+X (\d+)\s*$/m.exec(header)?.map(Number) ?? [];
  if (!width || !height) throw new Error(`${name} does not give its size as "-Y height +X width".`);
  const size = `${name} is ${width} × ${height}.`;
  if (width > MOST_PANORAMA_WIDTH) throw new Error(`${size} The limit is ${MOST_PANORAMA_WIDTH} across.`);
  if (Math.abs(width - 2 * height) > 2) throw new Error(`${size} A panorama is twice as wide as it is high.`);
}

function decode(name: string, bytes: ArrayBuffer): Image {
  let parsed;
  try {
    parsed = new HDRLoader().setDataType(FloatType).parse(bytes);
  } catch (error) {
    throw new Error(`${name} is damaged (${causeOf(error)}).`, { cause: error });
  }
  const { width, height, data } = parsed as { width: number; height: number; data: Float32Array };
  if (data.length < 4 * width * height) throw new Error(`${name} is damaged (it ends too soon).`);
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
  checkHeader(file.name, await file.slice(0, HEADER_BYTES).text());
  // The loader stops in silence where a file is cut short. Zeros are not a valid run, and make it say so.
  const bytes = await new Blob([file, new Uint8Array(256)]).arrayBuffer();
  const panorama = resize(decode(file.name, bytes), WIDTH, WIDTH / 2);
  const mean = meanLight(panorama);
  if (!(mean > 0)) throw new Error(`${file.name} is black all over.`);
  const rgb = panorama.rgb.map((value) => (value * MEAN_LIGHT) / mean);
  // A photograph already holds its sun.
  return { panorama: { ...panorama, rgb }, sunColor: [0, 0, 0], sunHeight: 1 };
}
