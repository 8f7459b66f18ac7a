import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { assertLooksLike, isBlank, readImage } from '../support/pictures';

const stored = (chapter: string, name: string) => `content/chapters/${chapter}/pictures/${name}.webp`;

// A bright picture, a dark and sparse one, and one that its misuse changes only in part.
describe.each([
  [stored('pipeline-state', 'teapot'), stored('pipeline-state', 'winding.mirrored')],
  [stored('async-compute', 'handshake'), stored('async-compute', 'four-simulations')],
  [stored('command-allocators', 'early-reset'), stored('command-allocators', 'early-reset.no-wait')],
])('compared with %s', async (file, other) => {
  const { width, height, pixels } = await readImage(file);
  const black = () => new Uint8Array(pixels.length);

  test('the same picture passes, even compressed again, smaller, or rounded otherwise', async () => {
    await assertLooksLike(await readImage(await sharp(file).webp({ quality: 60 }).toBuffer()), file);
    await assertLooksLike(await readImage(await sharp(file).resize(640).png().toBuffer()), file);
    await assertLooksLike({ width, height, pixels: Array.from(pixels, (value) => value ^ 1) }, file);
  });

  test('no frame, a black frame, a frame with one lit pixel and a frame of one pixel fail', async () => {
    await expect(assertLooksLike(undefined, file)).rejects.toThrow('no picture');
    await expect(assertLooksLike({ width, height, pixels: black() }, file)).rejects.toThrow('differs');
    await expect(assertLooksLike({ width, height, pixels: black().fill(255, 0, 4) }, file)).rejects.toThrow(
      'differs',
    );
    await expect(assertLooksLike({ width: 1, height: 1, pixels: [90, 90, 90, 255] }, file)).rejects.toThrow(
      'no picture',
    );
  });

  test('the picture of another cell or misuse fails, and so does its mirror image', async () => {
    await expect(assertLooksLike(await readImage(other), file)).rejects.toThrow('differs');
    await expect(assertLooksLike(await readImage(await sharp(file).flop().toBuffer()), file)).rejects.toThrow(
      'differs',
    );
  });
});

test('only no frame and a wholly black one are blank', () => {
  const frame = (...pixels: number[]) => ({ width: 1, height: 1, pixels });
  expect([undefined, frame(0, 0, 0, 255), frame(0, 1, 0, 255)].map(isBlank)).toEqual([true, true, false]);
});
