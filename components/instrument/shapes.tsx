// What figures are drawn with. Their classes are in instrument.css.
import type { ComponentChildren, SVGAttributes, VNode } from 'preact';

export type Point = readonly [x: number, y: number];

/** A reader's shader may give NaN or infinity. The line breaks there. */
export function pathOf(points: Point[]): string {
  const finite = (point?: Point): boolean => Number.isFinite(point && point[0] + point[1]);
  return points
    .map((point, index) =>
      finite(point)
        ? `${finite(points[index - 1]) ? 'L' : 'M'}${point[0].toFixed(1)} ${point[1].toFixed(1)}`
        : '',
    )
    .join('');
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** `turns` run clockwise from the top. */
export function onCircle([x, y]: Point, radius: number, turns: number): Point {
  return [x + radius * Math.sin(2 * Math.PI * turns), y - radius * Math.cos(2 * Math.PI * turns)];
}

interface DrawingProps extends SVGAttributes<SVGSVGElement> {
  extent: Point;
  description: string;
  /** In rem. It grows no wider, and stands in the middle. */
  widest?: number;
}

export function Drawing({ extent, description, widest, ...rest }: DrawingProps): VNode {
  const held = widest && { style: { maxWidth: `${widest}rem`, marginInline: 'auto' } };
  return <svg viewBox={`0 0 ${extent.join(' ')}`} role="img" aria-label={description} {...held} {...rest} />;
}

/** `look` is its classes: `curve`, `ray`, `guide` or `grid`, with `area`, `broad` or `faint`. */
export function Trace({ look, hue, points }: { look: string; hue?: string; points: Point[] }): VNode {
  return <path class={look} data-hue={hue} d={pathOf(points)} />;
}

/** Centred, unless it has an `anchor`. */
export function Label(props: {
  at: Point;
  anchor?: 'start' | 'end';
  look?: string;
  children: ComponentChildren;
}): VNode {
  const { at, anchor = 'middle', look, children } = props;
  return (
    <text class={look} x={at[0]} y={at[1]} text-anchor={anchor}>
      {children}
    </text>
  );
}

/** A letter on a disc, in the hue around it. */
export function Disc({ at: [x, y], name }: { at: Point; name: string }): VNode {
  return (
    <>
      <circle class="solid" cx={x} cy={y} r={12.5} />
      <Label at={[x, y + 4.5]} look="handle">
        {name}
      </Label>
    </>
  );
}

interface Key {
  text: string;
  hue?: string;
  /** A line, if none is given. */
  mark?: 'plain' | 'thick' | 'arrow' | 'dot' | 'dashed';
}

export function Legend({ keys }: { keys: Key[] }): VNode {
  return (
    <ul class="legend">
      {keys.map(({ text, hue, mark }) => (
        <li data-hue={hue} class={mark}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** An item of a `<ul class="notes">`. */
export function Remark(props: {
  title: string;
  hue?: string;
  badge?: VNode;
  children: ComponentChildren;
}): VNode {
  return (
    <li data-hue={props.hue}>
      <p class="heading">
        <b>{props.title}</b>
        {props.badge}
      </p>
      <p>{props.children}</p>
    </li>
  );
}
