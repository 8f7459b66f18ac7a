// The kit for diagrams. Things are placed in the board's own units, which stretch to its width. Rows keep their
// height and words their size, so a figure is as legible on a phone as on a desk.
import { createContext, type ComponentChildren, type CSSProperties, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Prose } from '../ui/widgets';
import { onDrag } from './drag';
import { pathOf, type Point } from './shapes';

const Scale = createContext<Point>([1, 1]);

export interface Linked {
  hue?: string | number;
  /** The terms that light it up, with spaces between. */
  part?: string;
}

export interface Place {
  x: number;
  y: number;
  /** Both are 1 unless given. */
  w?: number;
  h?: number;
}

/** `solid` is at work or done, `wash` is there, `outline` is to come, `empty` holds nothing and `idle` waits. */
export type Look = 'solid' | 'wash' | 'outline' | 'empty' | 'idle' | 'fault' | 'good';

/** The colour that a cell's timeline gives a frame. What comes before frame 1 has the last. */
export const frameHue = (frame: number): number => (frame > 0 ? ((frame - 1) % 8) + 1 : 8);

const share = (length: number, whole: number): string => `${Number(((100 * length) / whole).toFixed(2))}%`;

const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ');

function usePlace({ x, y, w = 1, h = 1 }: Place): CSSProperties {
  const [across, down] = useContext(Scale);
  return { left: share(x, across), top: share(y, down), width: share(w, across), height: share(h, down) };
}

function linked({ hue, part }: Linked): object {
  return { 'data-hue': hue, 'data-part': part };
}

interface BoardProps {
  across: number;
  /** In rows, each of which holds a line of text with ease, or two short ones. */
  down: number;
  /** What it shows now, for readers who cannot see it. */
  description: string;
  /** Leaves room on the left for the lanes' names. */
  lanes?: boolean;
  /** A block with a `key` slides to its new place. For steps, not for a slider. */
  glides?: boolean;
  /** Called with the place that the pointer presses or drags to. A control must do the same for the keyboard. */
  onPoint?(x: number, y: number): void;
  children: ComponentChildren;
}

export function Board({ across, down, description, lanes, glides, onPoint, children }: BoardProps): VNode {
  const point = onDrag<HTMLDivElement>(({ clientX, clientY, currentTarget }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onPoint!(((clientX - left) / width) * across, ((clientY - top) / height) * down);
  });
  const looks = classes('board', lanes && 'with-lanes', glides && 'glides', onPoint && 'draggable');
  return (
    <div class={looks} style={{ '--rows': down }} role="img" aria-label={description} {...(onPoint && point)}>
      <Scale.Provider value={[across, down]}>{children}</Scale.Provider>
    </div>
  );
}

/** A track across the board, named in its margin. */
export function Lane(props: Linked & { y: number; h?: number; name: string; bare?: boolean }): VNode {
  const [across] = useContext(Scale);
  return (
    <div
      class={props.bare ? 'lane bare' : 'lane'}
      style={usePlace({ ...props, x: 0, w: across })}
      {...linked(props)}
    >
      <span>{props.name}</span>
    </div>
  );
}

export interface Content extends Linked {
  look?: Look;
  /** Backticks mark code. */
  text?: string | number;
  /** Stands in for `text` wherever that has no room on one line. It may be empty. */
  brief?: string | number;
  /** A smaller line below. */
  note?: string;
  /** Rings it, as the thing to look at. */
  current?: boolean;
}

export const WAITING: Content = { look: 'idle', text: 'waits', brief: '', part: 'stall' };

function Wording({ text = '', brief, note }: Content): VNode {
  return (
    <>
      {brief === undefined ? (
        <span>
          <Prose text={String(text)} />
        </span>
      ) : (
        <span class="either" style={{ '--letters': String(text).replaceAll('`', '').length }}>
          <span>
            <Prose text={String(text)} />
          </span>
          <span>
            <Prose text={String(brief)} />
          </span>
        </span>
      )}
      {note && (
        <small>
          <Prose text={note} />
        </small>
      )}
    </>
  );
}

export function Block(props: Place & Content & { round?: boolean }): VNode {
  const looks = classes('block', props.look ?? 'wash', props.round && 'round', props.current && 'current');
  return (
    <div class={looks} style={usePlace(props)} {...linked(props)}>
      <Wording {...props} />
    </div>
  );
}

/** Equal blocks that fill `w`, left to right, in lines of `perRow` that are each `h` high. */
export function Slots(props: Place & { slots: Content[]; perRow?: number; part?: string }): VNode {
  const { x, y, slots, perRow = slots.length, w = perRow, h = 1, part } = props;
  const width = w / perRow;
  return (
    <>
      {slots.map((slot, index) => (
        <Block
          x={x + (index % perRow) * width}
          y={y + Math.floor(index / perRow) * h}
          w={width}
          h={h}
          part={part}
          {...slot}
        />
      ))}
    </>
  );
}

/** A frame round things that lie in one place. Its title takes its first three quarters of a row. */
export function Region(props: Place & Linked & { title: string }): VNode {
  return (
    <div class="region" style={usePlace(props)} {...linked(props)}>
      <span>
        <Prose text={props.title} />
      </span>
    </div>
  );
}

/** A place for a picture. */
export function Area(
  props: Place & Linked & { class?: string; style?: CSSProperties; children?: ComponentChildren },
): VNode {
  return (
    <div class={props.class} style={{ ...usePlace(props), ...props.style }} {...linked(props)}>
      {props.children}
    </div>
  );
}

export function Words(
  props: Place & Omit<Content, 'look' | 'current'> & { align?: 'start' | 'end'; fault?: boolean },
): VNode {
  const looks = classes('words', props.align, props.fault && 'fault');
  return (
    <div class={looks} style={usePlace(props)} {...linked(props)}>
      <Wording {...props} />
    </div>
  );
}

/** Names a stretch that lies above it, or with `over` one that lies below. */
export function Bracket(
  props: Place & Omit<Content, 'look' | 'current'> & { over?: boolean; fault?: boolean },
): VNode {
  const looks = classes('bracket', props.over && 'over', props.fault && 'fault');
  return (
    <div class={looks} style={usePlace({ h: 0.8, ...props })} {...linked(props)}>
      <Wording {...props} />
    </div>
  );
}

/** An upright line, by default of the board's height, with a tag at its top or its foot. */
export function Marker(
  props: Linked & { x: number; y?: number; h?: number; text?: string; below?: boolean },
): VNode {
  const [across, down] = useContext(Scale);
  const { x, y = 0, h = down - y, text, below } = props;
  // The tag slides along itself, so that it never leaves the board.
  const slide = { translate: `${share(-x, across)} 0` };
  return (
    <div class={below ? 'marker below' : 'marker'} style={usePlace({ x, y, w: 0, h })} {...linked(props)}>
      {text && <span style={slide}>{text}</span>}
    </div>
  );
}

interface ArrowProps extends Linked {
  from: Point;
  to: Point;
  /** The way that it leaves and arrives. Unless given, `down` if its ends are in different rows. */
  runs?: 'across' | 'down';
  /** Arches it by this many rows, upwards if negative. For two places in one row. */
  bow?: number;
  look?: 'dashed' | 'faint' | 'fault';
}

export function Arrow(props: ArrowProps): VNode {
  const {
    from: [x0, y0],
    to: [x1, y1],
    bow,
    look = '',
    runs = y0 === y1 ? 'across' : 'down',
  } = props;
  const [midX, midY] = [(x0 + x1) / 2, (y0 + y1) / 2];
  const [controls, heading] = bow
    ? [[x0, y0 + (4 / 3) * bow, x1, y1 + (4 / 3) * bow], bow > 0 ? 270 : 90]
    : runs === 'across'
      ? [[midX, y0, midX, y1], x1 >= x0 ? 0 : 180]
      : [[x0, midY, x1, midY], y1 >= y0 ? 90 : 270];
  const numbers = (values: number[]): string => values.map((value) => Number(value.toFixed(3))).join(' ');
  const { left, top } = usePlace({ x: x1, y: y1 });
  return (
    <div class={`arrow ${look}`} {...linked(props)}>
      <svg viewBox={`0 0 ${useContext(Scale).join(' ')}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M${numbers([x0, y0])}C${numbers([...controls, x1, y1])}`} />
      </svg>
      <i style={{ left, top, rotate: `${heading}deg` }} />
    </div>
  );
}

/** `pathOf` rounds to tenths, which is too coarse for a board's units. */
const FINE = 100;

/** A line through points of the board. */
export function Stroke(
  props: Linked & { points: Point[]; look?: 'curve' | 'guide'; fault?: boolean },
): VNode {
  const [across] = useContext(Scale);
  return (
    <svg
      viewBox={`0 0 ${across * FINE} ${FINE}`}
      preserveAspectRatio="none"
      style={{ height: 'var(--row)', overflow: 'visible' }}
    >
      <path
        class={props.look ?? 'curve'}
        style={props.fault ? { stroke: 'var(--fault)', strokeWidth: 5 } : undefined}
        {...linked(props)}
        vector-effect="non-scaling-stroke"
        d={pathOf(props.points.map(([x, y]) => [x * FINE, y * FINE]))}
      />
    </svg>
  );
}
