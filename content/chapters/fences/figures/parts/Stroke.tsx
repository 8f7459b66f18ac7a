import type { VNode } from 'preact';
import { pathOf, type Point } from '../../../../../components/instrument/shapes';
import type { Linked } from '../../../../../components/instrument/board';

interface Props extends Linked {
  across: number;
  points: Point[];
  look?: 'curve' | 'guide';
  fault?: boolean;
}

/** `pathOf` rounds to tenths, which is too coarse for a board's units. */
const FINE = 100;

/** A line through points of a board. */
export function Stroke({
  across,
  points,
  look = 'curve',
  fault,
  hue,
  part,
}: Props): VNode {
  return (
    <svg
      viewBox={`0 0 ${across * FINE} ${FINE}`}
      preserveAspectRatio="none"
      style={{ height: 'var(--row)', overflow: 'visible' }}
    >
      <path
        class={look}
        style={fault ? { stroke: 'var(--fault)', strokeWidth: 5 } : undefined}
        data-hue={hue}
        data-part={part}
        vector-effect="non-scaling-stroke"
        d={pathOf(points.map(([x, y]) => [x * FINE, y * FINE]))}
      />
    </svg>
  );
}
