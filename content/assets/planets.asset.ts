// Maps of four made-up planets: longitude across, latitude down.
import {
  gradient,
  mix,
  noise,
  paint,
  rgb,
  type Colour,
  type Image,
} from './painting.asset';

type Surface = (x: number, y: number, z: number) => Colour;

const WHITE = rgb(0xf6f8fb);
const rust = gradient(0x4a1f1a, 0x8f3b22, 0xd0703c, 0xeeb27a);
const sea = gradient(0x0b2f6b, 0x0f4a94, 0x2f9fc0);
const land = gradient(0x3f9150, 0x6fa04f, 0xc9b578, 0x8d7356);
const bands = gradient(0x9a5f3a, 0xd9a066, 0xf6e3b8, 0xe2b578, 0xb9764a);
const ice = gradient(0x27408f, 0x3c7fd0, 0x6fd0e0, 0xd6f6f4);

const SURFACES: Surface[] = [
  (x, y, z) => {
    const height = noise(x * 2.2, y * 2.2, z * 2.2, 5);
    return mix(
      rust(height * 1.9 - 0.4),
      WHITE,
      (Math.abs(y) + height * 0.3 - 1.08) * 40,
    );
  },
  (x, y, z) => {
    const height = noise(x * 1.7 + 4, y * 1.7, z * 1.7, 5) - 0.53;
    const ground = mix(sea(1 + height * 7), land(height * 5), height * 120 + 0.5);
    const cloud = noise(x * 2.4 + height * 3, y * 5, z * 2.4 + 9);
    return mix(
      ground,
      WHITE,
      Math.max((cloud - 0.55) * 5, (Math.abs(y) + height * 0.4 - 0.93) * 40),
    );
  },
  (x, y, z) => {
    const swirl = noise(x * 3, y * 7, z * 3) - 0.5;
    return bands(noise(0, y * 5.5 + swirl * 0.55, 3, 3) * 1.9 - 0.45);
  },
  (x, y, z) => {
    const swirl = noise(x * 1.5, y * 2, z * 1.5 + 5, 3);
    return ice(noise(x * 0.6, y * 3 + swirl * 3, z * 0.6) * 1.8 - 0.4);
  },
];

/** 0 is a desert, 1 has oceans, 2 is a banded giant and 3 is ice. The map is half as high as it is wide. */
export function planet(kind: number, width = 384): Image {
  return paint(width, width / 2, (u, v) => {
    const ring = Math.sin(v * Math.PI);
    return SURFACES[kind](
      ring * Math.cos(u * 2 * Math.PI),
      Math.cos(v * Math.PI),
      ring * Math.sin(u * 2 * Math.PI),
    );
  });
}
