// The faces of eight pool balls, each seen from straight ahead.
import { mix, paint, rgb, type Image } from '../../assets/painting.asset';

type Point = [x: number, y: number];

const COLOURS = [
  0xf5b800, 0x1b55c4, 0xd42a26, 0x6d35a8, 0xf2711c, 0x12944f, 0x8a2430, 0x24242b,
];
const [IVORY, INK] = [rgb(0xfbf5e4), rgb(0x15151a)];
const SIDE = 192;
const DISC_RADIUS = 0.5;
const DIGIT_SCALE = 0.29;
const HALF_STROKE = 0.05;

/** Angles are in degrees, anticlockwise from the right. */
function arc([x, y]: Point, radius: number, from: number, to: number): Point[] {
  return Array.from({ length: 15 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 14) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Each digit from 1 to 8 is one stroke, between y = -1 and y = 1. */
// prettier-ignore
const DIGITS: Point[][] = [
  [[-0.42, 0.62], [0.12, 1], [0.12, -1]],
  [...arc([0, 0.45], 0.55, 165, -40), [-0.55, -1], [0.6, -1]],
  [...arc([-0.04, 0.53], 0.47, 155, -90), ...arc([-0.02, -0.46], 0.54, 90, -160)],
  [[0.28, -1], [0.28, 1], [-0.7, -0.45], [0.68, -0.45]],
  [[0.48, 1], [-0.36, 1], ...arc([-0.02, -0.38], 0.62, 135, -150)],
  [[0.22, 1], ...arc([0, -0.4], 0.6, 150, 510)],
  [[-0.58, 1], [0.6, 1], [-0.2, -1]],
  [...arc([0, 0.55], 0.45, -90, 270), ...arc([0, -0.45], 0.55, 90, 450)],
];

function distanceToStroke(stroke: Point[], x: number, y: number): number {
  let nearest = Infinity;
  for (let index = 1; index < stroke.length; index++) {
    const [fromX, fromY] = stroke[index - 1];
    const [dx, dy] = [stroke[index][0] - fromX, stroke[index][1] - fromY];
    const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy);
    const t = Math.min(1, Math.max(0, along));
    nearest = Math.min(nearest, Math.hypot(x - fromX - t * dx, y - fromY - t * dy));
  }
  return nearest;
}

function face(ball: number): Image {
  const colour = rgb(COLOURS[ball]);
  const cover = (inside: number): number => (inside * SIDE) / 3 + 0.5;
  return paint(SIDE, SIDE, (u, v) => {
    const [x, y] = [2 * u - 1, 1 - 2 * v];
    const disc = cover(DISC_RADIUS - Math.hypot(x, y));
    if (disc <= 0) return colour;
    const distance = distanceToStroke(
      DIGITS[ball],
      x / DIGIT_SCALE,
      y / DIGIT_SCALE,
    );
    const ink = cover(HALF_STROKE - distance * DIGIT_SCALE);
    return mix(mix(colour, IVORY, disc), INK, ink);
  });
}

/** `pixels` holds the square faces one after another. */
export default function balls(): { side: number; pixels: Uint8Array } {
  const bytes = SIDE * SIDE * 4;
  const pixels = new Uint8Array(COLOURS.length * bytes);
  for (const ball of COLOURS.keys()) pixels.set(face(ball).pixels, ball * bytes);
  return { side: SIDE, pixels };
}
