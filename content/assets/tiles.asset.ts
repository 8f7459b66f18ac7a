// Four glazed tiles that differ in both colour and shape. Each repeats without a seam.
import { mix, paintMips, rgb, type Image } from './painting.asset';

/** Distances inwards from the edges of a tile's two figures. x ≥ y, both from 0 at the centre to 1 at the edge. */
type Pattern = (x: number, y: number) => [number, number];

const CREAM = rgb(0xf7efdd);
const { abs, hypot, max, min, SQRT1_2 } = Math;

const TILES: { glaze: number; accent: number; pattern: Pattern }[] = [
  {
    glaze: 0x1d4fa3,
    accent: 0xf2b632,
    pattern(x, y) {
      const star = min(x, (x + y) * SQRT1_2);
      return [0.07 - abs(star - 0.55), max(0.27 - star, 0.3 - hypot(1 - x, 1 - y))];
    },
  },
  {
    glaze: 0xd2622a,
    accent: 0x58201c,
    pattern(x, y) {
      const petal = min(
        0.5 - hypot(x - 0.45, y + 0.3),
        0.5 - hypot(x - 0.45, y - 0.3),
      );
      return [
        max(petal, 0.05 - abs(hypot(1 - x, 1 - y) - 0.55)),
        max(0.14 - hypot(x, y), 0.36 - hypot(1 - x, 1 - y)),
      ];
    },
  },
  {
    glaze: 0x138a72,
    accent: 0x0b3a44,
    pattern(x, y) {
      const diamond = (x + y) * SQRT1_2;
      return [
        0.06 - abs(abs(diamond - 0.71) - 0.22),
        max(0.26 - diamond, diamond - 1.16),
      ];
    },
  },
  {
    glaze: 0x7a3fa0,
    accent: 0xf08aa8,
    pattern(x, y) {
      const radius = hypot(x, y);
      return [
        0.055 - abs(abs(radius - 0.62) - 0.17),
        max(0.24 - radius, 0.13 - hypot(0.8 - x, 0.8 - y)),
      ];
    },
  },
];

/** 0 is a blue star, 1 an orange flower, 2 green diamonds and 3 purple rings. It has every mip. */
export function tile(kind: number, size = 256): Image {
  const { glaze, accent, pattern } = TILES[kind];
  const [ground, second] = [rgb(glaze), rgb(accent)];
  return paintMips(size, (u, v, texel) => {
    const [a, b] = [abs(2 * u - 1), abs(2 * v - 1)];
    const [first, other] = pattern(max(a, b), min(a, b)).map(
      (inside) => inside / (2 * texel) + 0.5,
    );
    return mix(mix(ground, CREAM, first), second, other);
  });
}
