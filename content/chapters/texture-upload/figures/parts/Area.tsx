import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import type { Place } from '../../../../../components/instrument/board';
import { percent, type Point } from '../../../../../components/instrument/shapes';

interface Props extends Place {
  /** The board's `across` and `down`. */
  board: Point;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** A place on a board for a picture. */
export function Area({
  board: [across, down],
  x,
  y,
  w = 1,
  h = 1,
  style,
  children,
}: Props): VNode {
  const [left, top, width, height] = [
    x / across,
    y / down,
    w / across,
    h / down,
  ].map((share) => percent(share, 2));
  return (
    <div style={{ left, top, width, height, printColorAdjust: 'exact', ...style }}>
      {children}
    </div>
  );
}

/** Stretches a drawing in units of `extent` over the area around it. */
export function Stretched({
  extent,
  children,
}: {
  extent: Point;
  children: ComponentChildren;
}): VNode {
  return (
    <svg
      viewBox={`0 0 ${extent.join(' ')}`}
      preserveAspectRatio="none"
      height="100%"
    >
      {children}
    </svg>
  );
}
