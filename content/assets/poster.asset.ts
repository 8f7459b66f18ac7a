// A lighthouse at sunset. Its upright lines show any fault in a copy's rows.
import {
  gradient,
  mix,
  noise,
  paint,
  rgb,
  type Colour,
  type Image,
} from './painting.asset';

const HORIZON = 0.66;
const sky = gradient(0x1b2559, 0x4b3a84, 0xb5507f, 0xf58a5c, 0xffd08a);
const water = gradient(0xe58a6e, 0x6a4585, 0x1f2a5e);
const [SUN, LAMP, ROCK, RED, WHITE] = [
  0xfff0bd, 0xffe9a0, 0x171733, 0xd6404a, 0xfbeee0,
].map(rgb);
const RIDGES = [
  { colour: rgb(0xa4527f), height: 0.2, scale: 2.4 },
  { colour: rgb(0x62397a), height: 0.12, scale: 3.6 },
];

/** How much of a texel lies inside a shape, from the distance inwards from its edge. */
type Cover = (inside: number) => number;

// x and y are in picture heights, from the top of the centre line.
function backdrop(x: number, y: number, cover: Cover): Colour {
  const fromSun = Math.hypot(x + 0.2, y - 0.47);
  let colour = mix(sky(y / HORIZON), SUN, 0.55 * Math.exp(-fromSun * 7));
  colour = mix(colour, SUN, cover(0.11 - fromSun));
  colour = mix(
    colour,
    sky(y / HORIZON + 0.2),
    (noise(x * 2, y * 16, 1, 3) - 0.56) * 5,
  );
  for (const { colour: ridge, height, scale } of RIDGES) {
    const rise =
      height * (noise(x * scale, scale, 0) * 1.5 - 0.45 + Math.abs(x + 0.15) * 0.7);
    colour = mix(colour, ridge, cover(y - HORIZON + rise));
  }
  return colour;
}

function lake(x: number, y: number, cover: Cover): Colour {
  const depth = y - HORIZON;
  const ripple = noise(x * 5, Math.sqrt(depth) * 60, 2, 2) - 0.5;
  const mirrored = backdrop(x + ripple * depth * 0.9, HORIZON - depth * 0.9, cover);
  return mix(mirrored, water(depth * 3), 0.25 + depth * 1.3 + ripple * 0.35);
}

function withLighthouse(
  behind: Colour,
  x: number,
  y: number,
  cover: Cover,
): Colour {
  const across = Math.abs(x - 0.4);
  const box = (half: number, top: number, bottom: number): number =>
    cover(Math.min(half - across, y - top, bottom - y));
  const beam = Math.min(1, (across * 0.11 + 0.012 - Math.abs(y - 0.215)) * 50);
  const stripes = mix(RED, WHITE, cover(Math.sin((y - 0.26) * 33) / 33));
  const layers: [Colour, number][] = [
    [LAMP, beam * 0.5 * Math.exp(-across * 2.6)],
    [mix(stripes, ROCK, (x - 0.37) * 6), box(0.03 + (y - 0.26) * 0.06, 0.26, 0.85)],
    [LAMP, box(0.024, 0.19, 0.25)],
    [ROCK, box(0.046, 0.245, 0.265)],
    [ROCK, box((y - 0.145) * 0.8, 0.145, 0.192)],
    [ROCK, cover(y - 0.7 - across * across * 1.9 - noise(x * 9, 5, 5) * 0.12)],
  ];
  return layers.reduce(
    (colour, [layer, share]) => mix(colour, layer, share),
    behind,
  );
}

export function poster(width = 500, height = 320): Image {
  const cover: Cover = (inside) => inside * height + 0.5;
  return paint(width, height, (u, y) => {
    const x = ((u - 0.5) * width) / height;
    return withLighthouse(
      y < HORIZON ? backdrop(x, y, cover) : lake(x, y, cover),
      x,
      y,
      cover,
    );
  });
}
