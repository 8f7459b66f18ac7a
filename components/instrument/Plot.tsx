import type { VNode } from 'preact';
import { clamp } from '../../src/light/vectors';
import { Drawing, Label, Trace, type Point } from './shapes';

interface Line {
  /** From 0 to 1, across and up. */
  points: Point[];
  hue?: string;
  look?: 'curve' | 'curve dotted' | 'guide';
  /** Written at the line's start. */
  label?: string;
}

interface Props {
  description: string;
  /** The name of what runs across. */
  axis: string;
  /** Ticks at even steps, from the left and from the foot. */
  across: string[];
  up: string[];
  lines: Line[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [300, 210, 48, 286, 10, 170];

const xOf = (along: number): number => LEFT + clamp(along) * (RIGHT - LEFT);
const yOf = (height: number): number => FOOT + clamp(height, 0, 1.05) * (TOP - FOOT);

/** Points at even steps across. */
export function evenly(heights: number[]): Point[] {
  return heights.map((height, index) => [index / (heights.length - 1), height]);
}

export function Plot({ description, axis, across, up, lines }: Props): VNode {
  return (
    <Drawing extent={[WIDTH, HEIGHT]} description={description}>
      {up.map((tick, index) => {
        const y = yOf(index / (up.length - 1));
        return [
          <path class="grid" d={`M${LEFT} ${y}H${RIGHT}`} />,
          <Label at={[LEFT - 6, y + 4]} anchor="end">
            {tick}
          </Label>,
        ];
      })}
      {across.map((tick, index) => (
        <Label at={[xOf(index / (across.length - 1)), FOOT + 17]}>{tick}</Label>
      ))}
      {lines.map(({ points, hue, look = 'curve', label }) => (
        <g data-hue={hue}>
          <Trace look={look} points={points.map(([along, height]) => [xOf(along), yOf(height)])} />
          {label && Number.isFinite(points[0][1]) && (
            <Label at={[LEFT + 4, yOf(points[0][1]) + 14]} anchor="start" look="name">
              {label}
            </Label>
          )}
        </g>
      ))}
      <Label at={[xOf(0.5), HEIGHT - 4]}>{axis}</Label>
    </Drawing>
  );
}
