// Where the bodies start. Even ones belong to one cluster and odd ones to the other, so the first so many of
// any set are a fair sample of it.
import { seeded } from '../schedule/random';

export type Vector = [x: number, y: number, z: number];

/** A body is a position, a tint, a velocity and the size of its last acceleration. */
export const FLOATS_PER_BODY = 8;
export const VELOCITY = 4;

/** The constants of Microsoft's sample. `totalMass` includes the constant of gravitation. */
export const SAMPLE = { count: 10_000, totalMass: 667_300, softening: 0.00125, timeStep: 0.1, damping: 1 };

type Random = () => number;

function gather(count: number, body: (side: number, random: Random) => number[]): Float32Array {
  const random = seeded(20_150_729);
  const bodies = new Float32Array(count * FLOATS_PER_BODY);
  for (let index = 0; index < count; index++)
    bodies.set(body(index % 2 ? -1 : 1, random), index * FLOATS_PER_BODY);
  return bodies;
}

function onSphere(radius: number, random: Random): Vector {
  const [height, angle] = [2 * random() - 1, 2 * Math.PI * random()];
  const ring = radius * Math.sqrt(1 - height * height);
  return [ring * Math.cos(angle), radius * height, ring * Math.sin(angle)];
}

/** The sample's start: two overlapping balls that slide past each other. */
export function clusters(count: number): Float32Array {
  return gather(count, (side, random) => {
    const [x, y, z] = onSphere(400 * Math.cbrt(random()), random);
    return [x + 200 * side, y, z, (1 + side) / 2, 0, 0, -20 * side];
  });
}

const DISC = { radius: 110, edge: 3, thickness: 8, share: 0.55 };
const BULGE_RADIUS = 32;
const GALAXY_MASS = SAMPLE.totalMass / 2;

/** The share of an exponential disc's mass that lies within `x` scale lengths. */
const discWithin = (x: number): number => 1 - (1 + x) * Math.exp(-x);

function orbitalSpeed(radius: number): number {
  const disc = discWithin(radius / DISC.radius) / discWithin(DISC.edge);
  const bulge = (radius / Math.hypot(radius, BULGE_RADIUS)) ** 3;
  return Math.sqrt((GALAXY_MASS * (DISC.share * disc + (1 - DISC.share) * bulge)) / radius);
}

function inDisc(random: Random): [position: Vector, velocity: Vector] {
  let radius: number;
  do radius = -DISC.radius * Math.log(random() * random());
  while (radius > DISC.edge * DISC.radius);
  const even = 2 * Math.PI * random();
  // Bunching the angles makes two trailing arms.
  const angle = even - 0.42 * Math.sin(2 * (even - 2.6 * Math.log(radius)));
  const [cos, sin, speed] = [Math.cos(angle), Math.sin(angle), orbitalSpeed(radius)];
  const [x, y, z] = onSphere(0.16 * speed, random);
  return [
    [radius * cos, DISC.thickness * (random() - random()), radius * sin],
    [x + speed * sin, y / 2, z - speed * cos],
  ];
}

/** A Plummer sphere, without its farthest tenth. */
function inBulge(random: Random): [position: Vector, velocity: Vector] {
  const radius = BULGE_RADIUS / Math.sqrt((0.9 * random()) ** (-2 / 3) - 1);
  const speed = Math.sqrt(((1 - DISC.share) * GALAXY_MASS) / (2 * Math.hypot(radius, BULGE_RADIUS)));
  return [onSphere(radius, random), onSphere(speed, random)];
}

/** Two spinning discs on a grazing course. They need a softening of about 10. */
export function galaxies(count: number): Float32Array {
  return gather(count, (side, random) => {
    const lean = side > 0 ? -0.1 : -0.6;
    const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
    const tilt = ([x, y, z]: Vector): Vector => [x, y * cos - z * sin, y * sin + z * cos];
    const [[x, y, z], [u, v, w]] = (random() < DISC.share ? inDisc(random) : inBulge(random)).map(tilt);
    return [x + 430 * side, y, z - 50 * side, (1 + side) / 2, u - 10 * side, v, w - 10.5 * side];
  });
}
