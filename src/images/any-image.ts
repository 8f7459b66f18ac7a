// Picks an image's decoder by its first bytes, since a name often lies. Each decoder is fetched when it is needed.
import { asciiAt, type Image } from './image';
import { Refusal } from './refusal';

const OTHER_KINDS: [RegExp, string][] = [
  [/^RIFF.{4}WEBP/s, 'a WebP picture'],
  [/^GIF8/, 'a GIF'],
  [/^.{4}ftyp/s, 'an AVIF or HEIC picture'],
  [/^BM/, 'a BMP picture'],
  [/^(II\*|MM.\*)/s, 'a TIFF picture'],
  [/^v\/1/, 'an OpenEXR picture'],
  [/^«KTX/, 'a KTX texture'],
  [/^.{0,3}\s*<(\?xml|svg)/s, 'an SVG drawing'],
];

export async function readImage(name: string, bytes: Uint8Array): Promise<Image> {
  const start = asciiAt(bytes, 0, 64);
  if (start.startsWith('\x89PNG')) return (await import('./png')).readPng(bytes);
  if (start.startsWith('\xff\xd8')) return (await import('./jpeg')).readJpeg(bytes);
  if (start.startsWith('DDS ')) return (await import('./dds')).readDds(bytes);
  if (start.startsWith('#?')) return (await import('./radiance')).readRadiance(bytes);
  if (bytes.length === 0) throw new Refusal('is empty.');
  if (start.startsWith('version https://git-lfs'))
    throw new Refusal('is only Git LFS’s pointer to the picture. Run git lfs pull.');
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  // A TGA file has no signature.
  if (!kind && /\.tga$/i.test(name)) return (await import('./tga')).readTga(bytes);
  const what = kind ? `is ${kind}, which a program cannot read` : 'is damaged, or is not a picture';
  throw new Refusal(`${what}. Save it as PNG, JPEG, TGA, DDS or Radiance HDR.`);
}
