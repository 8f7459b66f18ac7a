// The square of all interactions: a row for each body that is pulled, a column for each that pulls.
import type { VNode } from 'preact';
import { Drawing } from '../../../../../components/instrument/shapes';

export const SIDE = 16;
const [CELL, GAP, BLOCK_GAP, MARGIN] = [13, 2, 4, 22];

export interface Square {
  hue?: string;
  /** `strong` and `pale` are filled, and `hollow` is a ring. */
  look: 'strong' | 'pale' | 'hollow';
}

interface Props {
  description: string;
  /** Rows and columns are set apart in blocks of so many. */
  block: number;
  rows: string;
  columns: string;
  squareAt(row: number, column: number): Square | undefined;
}

export function Grid({ description, block, rows, columns, squareAt }: Props): VNode {
  const place = (index: number): number =>
    MARGIN + index * (CELL + GAP) + Math.floor(index / block) * BLOCK_GAP;
  const squares = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [row, column] = [Math.floor(index / SIDE), index % SIDE];
    const { look, hue } = squareAt(row, column) ?? {};
    const [x, y] = [place(column), place(row)];
    if (look === 'hollow')
      return (
        <circle class="ray" data-hue={hue} fill="none" cx={x + CELL / 2} cy={y + CELL / 2} r={CELL / 2 - 2} />
      );
    const fill = hue ? (look === 'strong' ? 'solid' : 'area') : 'ground';
    return look && <rect class={fill} data-hue={hue} x={x} y={y} width={CELL} height={CELL} rx={2} />;
  });
  return (
    <Drawing
      extent={[place(SIDE), place(SIDE)]}
      style="max-width: 21rem; margin: auto"
      description={description}
    >
      <text x={MARGIN} y={13}>
        {columns} →
      </text>
      <text transform={`translate(13 ${MARGIN}) rotate(-90)`} text-anchor="end">
        ← {rows}
      </text>
      {squares}
    </Drawing>
  );
}
