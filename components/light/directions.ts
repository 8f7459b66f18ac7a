// Directions that leave one point of a level surface, as SVG. Angles are clockwise from the normal.
import { radians } from '../../src/light/vectors';
import { pathOf } from './plot';

type Point = [x: number, y: number];

const [WIDTH, HEIGHT, LEVEL] = [400, 190, 165];

/** The point `distance` from `from`, which is the middle of the surface unless given. */
export function towards(degrees: number, distance: number, [x, y]: Point = [WIDTH / 2, LEVEL]): Point {
  return [x + distance * Math.sin(radians(degrees)), y - distance * Math.cos(radians(degrees))];
}

/** `name` is also its hue. Arrows of different lengths keep their names apart where they coincide. */
export function arrow(name: string, degrees: number, length: number): string {
  const tip = towards(degrees, length);
  const head = [towards(degrees + 160, 9, tip), tip, towards(degrees - 160, 9, tip)];
  const [x, y] = towards(degrees, length + 13);
  return `<g data-hue="${name}">
    <path class="curve" d="${pathOf([towards(0, 0), tip])}${pathOf(head)}"/>
    <text class="vector" x="${x}" y="${y + 5}" text-anchor="middle">${name}</text></g>`;
}

export function aboveSurface(description: string, markup: string): string {
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" class="diagram" role="img" aria-label="${description}">
    <path class="ground" d="M0 ${LEVEL}H${WIDTH}V${HEIGHT}H0Z"/>${markup}</svg>`;
}
