// Decodes pictures for the runtime's WIC. Only a program that uses WIC loads this file.
import { asciiAt, IMAGE_LIMITS, type Image } from '../../images/image';
import { readJpeg } from '../../images/jpeg';
import { readPng } from '../../images/png';
import { reasonOf, Refusal } from '../../images/refusal';
import { digest } from '../../text/digest';
import type { Api } from './api';
import type { Imports } from './services';

const MOST_KEPT_BYTES = 2 * IMAGE_LIMITS.bytes;

function decode(bytes: Uint8Array): Image {
  const start = asciiAt(bytes, 0, 4);
  if (start === '\x89PNG') return readPng(bytes);
  if (start.startsWith('\xff\xd8')) return readJpeg(bytes);
  throw new Refusal('is neither a PNG nor a JPEG, which are all that WIC reads here.');
}

export function pictureImports(api: Api): Imports {
  const { process, values } = api;
  // A search starts the program many times.
  const kept = new Map<string, Image>();
  let keptBytes = 0;

  function imageOf(bytes: Uint8Array): Image {
    const key = digest(bytes);
    if (kept.has(key)) return kept.get(key)!;
    const image = { ...decode(bytes), pixels16: undefined };
    if ((keptBytes += image.pixels.length) <= MOST_KEPT_BYTES) kept.set(key, image);
    return image;
  }

  return {
    picture(name, at, size, width, height) {
      const bytes = values.bytes(at, size);
      let image: Image;
      try {
        image = imageOf(bytes);
      } catch (error) {
        api.fail(`${values.text(name)} ${reasonOf(error)}`);
        return 0;
      }
      const pixels = process.allocate(image.pixels.length);
      process.memory.bytes.set(image.pixels, pixels);
      process.memory.setWord(width, image.width);
      process.memory.setWord(height, image.height);
      return pixels;
    },
  };
}
