// What the book's generated images are painted with.

/** sRGB, from 0 to 255. */
export type Colour = number[];

/** Rows of sRGB texels, four bytes each, with no padding. With mips, each level follows the last. */
export type Image = {
  width: number;
  height: number;
  mips: number;
  pixels: Uint8Array;
};

export function rgb(hex: number): Colour {
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

export function mix(a: Colour, b: Colour, share: number): Colour {
  const t = Math.min(1, Math.max(0, share));
  return [
    a[0] + (b[0] - a[0]) * t,
    a[1] + (b[1] - a[1]) * t,
    a[2] + (b[2] - a[2]) * t,
  ];
}

/** A gradient through evenly spaced colours, from 0 to 1. */
export function gradient(...stops: number[]): (t: number) => Colour {
  const colours = stops.map(rgb);
  return (t) => {
    const place = t * (colours.length - 1);
    const index = Math.min(colours.length - 2, Math.max(0, Math.floor(place)));
    return mix(colours[index], colours[index + 1], place - index);
  };
}

function hash(x: number, y: number, z: number): number {
  const bits =
    Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

function blend(a: number, b: number, t: number): number {
  return a + (b - a) * t * t * (3 - 2 * t);
}

function valueNoise(x: number, y: number, z: number): number {
  const [i, j, k] = [Math.floor(x), Math.floor(y), Math.floor(z)];
  const row = (j: number, k: number): number =>
    blend(hash(i, j, k), hash(i + 1, j, k), x - i);
  return blend(
    blend(row(j, k), row(j + 1, k), y - j),
    blend(row(j, k + 1), row(j + 1, k + 1), y - j),
    z - k,
  );
}

/** Fractal noise, from 0 to 1. */
export function noise(x: number, y: number, z: number, octaves = 4): number {
  let sum = 0;
  for (let scale = 1; scale < 2 ** octaves; scale *= 2)
    sum += (valueNoise(x * scale + 17, y * scale + scale, z * scale) - 0.5) / scale;
  return 0.5 + sum * 0.6;
}

/** `colourAt` gets the centre of each texel, from 0 to 1 across and down. */
export function paint(
  width: number,
  height: number,
  colourAt: (u: number, v: number) => Colour,
): Image {
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      pixels.set(
        colourAt((x + 0.5) / width, (y + 0.5) / height),
        (y * width + x) * 4,
      );
  }
  return { width, height, mips: 1, pixels: new Uint8Array(pixels.buffer) };
}

/** The next mip: each texel is the mean of four, taken on squares, which are close to linear light. */
function halved(level: Uint8Array, side: number): Uint8Array {
  return paint(side / 2, side / 2, (u, v) => {
    const first = 4 * (Math.round(v * side - 1) * side + Math.round(u * side - 1));
    const corners = [0, 4, 4 * side, 4 * side + 4];
    return [0, 1, 2].map(
      (channel) =>
        Math.hypot(...corners.map((corner) => level[first + corner + channel])) / 2,
    );
  }).pixels;
}

/** A square image with every mip. `size` is a power of two, and `colourAt` also gets the width of a texel. */
export function paintMips(
  size: number,
  colourAt: (u: number, v: number, texel: number) => Colour,
): Image {
  const levels = [paint(size, size, (u, v) => colourAt(u, v, 1 / size)).pixels];
  for (let side = size; side > 1; side /= 2)
    levels.push(halved(levels.at(-1)!, side));
  const pixels = new Uint8Array(
    levels.reduce((sum, { length }) => sum + length, 0),
  );
  levels.reduce(
    (offset, level) => (pixels.set(level, offset), offset + level.length),
    0,
  );
  return { width: size, height: size, mips: levels.length, pixels };
}
