import type { VNode } from 'preact';
import { Area, type Place } from '../../../../../components/instrument/board';
import { pathOf, type Point } from '../../../../../components/instrument/shapes';

/** The figures' sign is one row of tiles. */
export const TILES = [0, 1, 2, 3, 4, 5];

const TUBES = ['#ff5fae', '#45caff', '#ffb63d'];

interface Props extends Place {
  tile: number;
  lit: boolean;
  /** Rings it, and says why. */
  fault?: string;
  part?: string;
}

function tubePath(tile: number, tube: number): string {
  return pathOf(
    Array.from({ length: 11 }, (_, step): Point => {
      const angle = (tile + step / 10) * 3.1 + tube * 2.1;
      return [step * 10, 64 + 24 * Math.sin(angle)];
    }),
  );
}

/** A piece of a picture, so its colours are the same in both themes. */
export function SignTile({ tile, lit, fault, ...place }: Props): VNode {
  const style = {
    position: 'absolute',
    inset: '2px 1px',
    overflow: 'hidden',
    borderRadius: '4px',
    background: '#14111f',
    color: '#e6e4de',
    outline: fault ? '2px solid var(--fault)' : '1px solid #4a4660',
    outlineOffset: '-1px',
  };
  return (
    <Area {...place}>
      <div style={style}>
        {lit && (
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" height="100%">
            {TUBES.map((colour, tube) => (
              <path
                d={tubePath(tile, tube)}
                stroke={colour}
                stroke-width={2.5}
                vector-effect="non-scaling-stroke"
              />
            ))}
          </svg>
        )}
        <small style={{ position: 'absolute', top: '2px', left: '4px' }}>
          {tile + 1} {fault}
        </small>
      </div>
    </Area>
  );
}

/** "tile 2", or "tiles 2 and 5". */
export function named(tiles: number[]): string {
  const numbers = new Intl.ListFormat('en-GB').format(tiles.map((t) => `${t + 1}`));
  return `${tiles.length > 1 ? 'tiles' : 'tile'} ${numbers}`;
}
