// Directions that leave one point of a level surface. Angles are clockwise from the normal.
import type { ComponentChildren, VNode } from 'preact';
import { radians, steps } from '../../../../../src/light/vectors';
import { Drawing, Label, pathOf, type Point } from '../../../../../components/instrument/shapes';

export const [WIDTH, LEVEL] = [400, 165];

/** For a plot against the angle from the normal. */
export const ANGLE_TICKS = ['0°', '30°', '60°', '90°'];

/** The point `distance` from `from`, which is the middle of the surface unless given. */
export function towards(degrees: number, distance: number, [x, y]: Point = [WIDTH / 2, LEVEL]): Point {
  return [x + distance * Math.sin(radians(degrees)), y - distance * Math.cos(radians(degrees))];
}

/** A slice of a disc, between two angles. */
export function wedge(from: number, to: number, radius: number, centre = towards(0, 0)): Point[] {
  const arc = steps(from, to, 2 + Math.ceil((to - from) / 5)).map((degrees) =>
    towards(degrees, radius, centre),
  );
  return [centre, ...arc, centre];
}

/** A line with a head at its far end. */
export function arrowPath(degrees: number, length: number, from = towards(0, 0), head = 9): string {
  const tip = towards(degrees, length, from);
  const barbs = [towards(degrees + 160, head, tip), tip, towards(degrees - 160, head, tip)];
  return pathOf([from, tip]) + pathOf(barbs);
}

/** A band of light that leaves the middle of the surface, or arrives there. Its width is its power. */
export function Band(props: {
  degrees: number;
  length: number;
  width: number;
  hue: string;
  arrives?: boolean;
  part?: string;
}): VNode {
  const { degrees, length, width, hue, arrives, part } = props;
  const edge = (along: number, side: number): Point => towards(degrees + 90, side, towards(degrees, along));
  const [half, neck] = [width / 2, arrives ? length : length - 10 - width / 3];
  const end = arrives
    ? [edge(length - half, 0)]
    : [edge(neck, -half - 4), edge(length, 0), edge(neck, half + 4)];
  // It narrows to a point at the surface, where the bands meet.
  const waist = 1.8 * width;
  const outline = [
    edge(0, 0),
    edge(waist, -half),
    edge(neck, -half),
    ...end,
    edge(neck, half),
    edge(waist, half),
  ];
  return <path class="ray area opaque" data-hue={hue} data-part={part} d={`${pathOf(outline)}Z`} />;
}

/** `name` is also its hue. Arrows of different lengths keep their names apart where they coincide. */
export function Arrow({ name, degrees, length }: { name: string; degrees: number; length: number }): VNode {
  const [x, y] = towards(degrees, length + 13);
  return (
    <g data-hue={name}>
      <path class="curve" d={arrowPath(degrees, length)} />
      <Label at={[x, y + 5]} look="vector clear">
        {name}
      </Label>
    </g>
  );
}

export function AboveSurface(props: {
  description: string;
  /** How much of the material to show. */
  depth?: number;
  children: ComponentChildren;
}): VNode {
  const height = LEVEL + (props.depth ?? 25);
  return (
    <Drawing extent={[WIDTH, height]} class="diagram" description={props.description}>
      <path class="ground" d={`M0 ${LEVEL}H${WIDTH}V${height}H0Z`} />
      {props.children}
    </Drawing>
  );
}
