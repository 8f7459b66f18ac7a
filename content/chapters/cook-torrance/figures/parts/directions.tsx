// Directions that leave one point of a level surface. Angles are clockwise from the normal.
import type { ComponentChildren, VNode } from 'preact';
import { radians } from '../../../../../src/light/vectors';
import {
  Drawing,
  Label,
  pathOf,
  type Point,
} from '../../../../../components/instrument/shapes';

const [WIDTH, HEIGHT, LEVEL] = [400, 190, 165];

/** For a plot against the angle from the normal. */
export const ANGLE_TICKS = ['0°', '30°', '60°', '90°'];

/** The point `distance` from `from`, which is the middle of the surface unless given. */
export function towards(
  degrees: number,
  distance: number,
  [x, y]: Point = [WIDTH / 2, LEVEL],
): Point {
  return [
    x + distance * Math.sin(radians(degrees)),
    y - distance * Math.cos(radians(degrees)),
  ];
}

/** `name` is also its hue. Arrows of different lengths keep their names apart where they coincide. */
export function Arrow({
  name,
  degrees,
  length,
}: {
  name: string;
  degrees: number;
  length: number;
}): VNode {
  const tip = towards(degrees, length);
  const head = [
    towards(degrees + 160, 9, tip),
    tip,
    towards(degrees - 160, 9, tip),
  ];
  const [x, y] = towards(degrees, length + 13);
  return (
    <g data-hue={name}>
      <path class="curve" d={pathOf([towards(0, 0), tip]) + pathOf(head)} />
      <Label at={[x, y + 5]} look="vector">
        {name}
      </Label>
    </g>
  );
}

export function AboveSurface(props: {
  description: string;
  children: ComponentChildren;
}): VNode {
  return (
    <Drawing
      extent={[WIDTH, HEIGHT]}
      class="diagram"
      description={props.description}
    >
      <path class="ground" d={`M0 ${LEVEL}H${WIDTH}V${HEIGHT}H0Z`} />
      {props.children}
    </Drawing>
  );
}
