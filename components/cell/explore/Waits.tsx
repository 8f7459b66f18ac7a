// A deadlock, drawn as who waits for whom.
import type { VNode } from 'preact';
import type { ActorState } from '../../../src/sandbox/protocol';
import { box, label, path, shortened, type Shape } from '../views/drawing';

const NODE = { width: 112, height: 28, pitch: 150 };
const MIDDLE = 52;

export function Waits({ actors }: { actors: ActorState[] }): VNode {
  const blocked = actors.filter((actor) => actor.blocked);
  const shown = actors.filter(
    ({ id, blocked: own }) => own || blocked.some((other) => other.blocked!.on.includes(id)),
  );
  const nameOf = (id: number): string => actors.find((actor) => actor.id === id)?.name ?? '';
  const unanswered = blocked.some((actor) => actor.blocked!.on.length === 0);
  const centre = (index: number): number => NODE.width / 2 + 1 + index * NODE.pitch;

  const node = (index: number, name: string, style: string): Shape[] => [
    box(style, centre(index) - NODE.width / 2, MIDDLE - NODE.height / 2, NODE.width, NODE.height),
    label('centred', centre(index), MIDDLE, shortened(name, NODE.width - 8)),
  ];
  // Arrows to the right go above the row and the others below it, so that a cycle reads as a ring.
  const arrow = (from: number, to: number): Shape[] => {
    const side = to > from ? -1 : 1;
    const [x0, x1] = [centre(from) - side * 16, centre(to) + side * 16];
    const y = MIDDLE + (side * NODE.height) / 2;
    const bend = y + side * Math.min(46, 26 + 8 * Math.abs(to - from));
    return [
      path('collision', 'M', x0, y, 'C', x0, bend, x1, bend, x1, y + side * 6),
      path('damage', 'M', x1, y, 'l', -4, side * 7, 'h', 8, 'z'),
    ];
  };

  const width = centre(shown.length - Number(!unanswered)) + NODE.width / 2 + 1;
  const shapes = [
    ...shown.flatMap(({ name, status }, index) =>
      node(index, status === 'ended' ? `${name} (ended)` : name, 'node'),
    ),
    ...(unanswered ? node(shown.length, 'nobody', 'span wait') : []),
    ...blocked.flatMap((actor) => {
      const targets = actor.blocked!.on.map((id) => shown.findIndex((other) => other.id === id));
      return (targets.length > 0 ? targets : [shown.length]).flatMap((to) => arrow(shown.indexOf(actor), to));
    }),
  ];

  return (
    <figure class="explore-waits cell-drawing" aria-label="Who waits for whom">
      <svg viewBox={`0 0 ${width} ${2 * MIDDLE}`} width={width} aria-hidden="true">
        {shapes}
      </svg>
      <ul>
        {blocked.map(({ name, blocked }) => {
          const who = blocked!.on.map(nameOf).join(' or ');
          return (
            <li>
              <b>{name}</b> waits for {blocked!.reason},{' '}
              {who ? `which depends on ${who}` : 'which nobody will bring about'}.
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
