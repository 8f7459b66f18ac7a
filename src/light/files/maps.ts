// Loose pictures as a material. Their names say which map each is, as texture libraries name them.
import { plainMaps, type MapName, type Maps } from '../scene/materials';
import { readBitmap, type Reading } from './bitmaps';
import { refuseLarge } from './limits';

const LARGEST_SIDE = 1024;

type Use = Partial<Record<MapName, Reading>>;

const PACKED: Use = { roughness: { channel: 1 }, metalness: { channel: 2 } };
const ALBEDO: Use = { albedo: { srgb: true } };
/** Direct3D's convention has green pointing down the picture. */
const GREEN_DOWN: Reading = { adjust: (value, channel) => (channel === 1 ? 1 - value : value) };

const USES: [words: string, use: Use][] = [
  ['orm|arm|occlusion ?roughness ?metallic', { ...PACKED, occlusion: { channel: 0 } }],
  ['metal(lic)? ?roughness', PACKED],
  ['nor(mal)? ?(dx|direct ?x)', { normal: GREEN_DOWN }],
  ['(nor|normal|nrm)( ?(open ?)?gl)?', { normal: {} }],
  ['rough(ness)?', { roughness: { channel: 0 } }],
  ['gloss(iness)?', { roughness: { channel: 0, adjust: (value) => 1 - value } }],
  ['metal(lic|ness)?', { metalness: { channel: 0 } }],
  ['ao|(ambient ?)?occlusion', { occlusion: { channel: 0 } }],
  ['albedo|(base ?)?colou?r|col|diff(use)?', ALBEDO],
  ['disp(lacement)?|height|bump|opacity|emissi(ve|on)|spec(ular)?|preview', {}],
];

/** The word that ends last decides, since a name starts with the material's: metal_plate_rough_1k.png. */
export function useOf(fileName: string): Use | undefined {
  const words = fileName.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[^a-z]+/gi, ' ');
  let best: { end: number; use: Use } | undefined;
  for (const [pattern, use] of USES) {
    for (const { index, 0: found } of words.matchAll(new RegExp(`\\b(${pattern})\\b`, 'gi'))) {
      if (!best || index + found.length > best.end) best = { end: index + found.length, use };
    }
  }
  return best?.use;
}

export async function readMaps(files: File[]): Promise<Maps> {
  refuseLarge(files);
  const uses = files.map(({ name }) => useOf(name) ?? (files.length === 1 ? ALBEDO : {}));
  if (uses.every((use) => Object.keys(use).length === 0)) {
    throw new Error(
      'No file’s name says that it is an albedo, metalness, roughness, occlusion or normal map.',
    );
  }
  const maps = plainMaps({ albedo: [0.5, 0.5, 0.5], metalness: 0, roughness: 0.4 });
  for (const [index, file] of files.entries()) {
    const readings = Object.entries(uses[index]) as [MapName, Reading][];
    if (readings.length === 0) continue;
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
      throw new Error(`${file.name} is not a picture that this browser can read. Try PNG or JPEG.`);
    });
    for (const [name, reading] of readings) maps[name] = readBitmap(bitmap, LARGEST_SIDE, reading);
    bitmap.close();
  }
  return maps;
}
