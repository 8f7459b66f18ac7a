// The square of all interactions, as SVG: a row for each body that is pulled, a column for each that pulls.

export const SIDE = 16;
const [CELL, GAP, BLOCK_GAP, MARGIN] = [13, 2, 4, 22];

export interface Square {
  hue?: string;
  /** `strong` and `pale` are filled, and `hollow` is a ring. */
  look: 'strong' | 'pale' | 'hollow';
}

export interface Grid {
  description: string;
  /** Rows and columns are set apart in blocks of so many. */
  block: number;
  rows: string;
  columns: string;
  squareAt(row: number, column: number): Square | undefined;
}

export function gridOf({ description, block, rows, columns, squareAt }: Grid): string {
  const place = (index: number): number =>
    MARGIN + index * (CELL + GAP) + Math.floor(index / block) * BLOCK_GAP;
  const squares = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [row, column] = [Math.floor(index / SIDE), index % SIDE];
    const square = squareAt(row, column);
    if (!square) return '';
    const [x, y, hue] = [place(column), place(row), square.hue ? `data-hue="${square.hue}"` : ''];
    if (square.look === 'hollow')
      return `<circle class="ray" ${hue} fill="none" cx="${x + CELL / 2}" cy="${y + CELL / 2}" r="${CELL / 2 - 2}"/>`;
    const fill = square.hue ? (square.look === 'strong' ? 'solid' : 'area') : 'ground';
    return `<rect class="${fill}" ${hue} x="${x}" y="${y}" width="${CELL}" height="${CELL}" rx="2"/>`;
  });
  const size = place(SIDE);
  return `<svg viewBox="0 0 ${size} ${size}" style="max-width: 21rem; margin: auto" role="img" aria-label="${description}">
    <text x="${MARGIN}" y="13">${columns} →</text>
    <text transform="translate(13 ${MARGIN}) rotate(-90)" text-anchor="end">← ${rows}</text>${squares.join('')}</svg>`;
}

/** Each note is a heading in a hue, and a sentence. */
export function beside(grid: string, notes: [hue: string, heading: string, text: string][]): string {
  const items = notes.map(
    ([hue, heading, text]) =>
      `<li data-hue="${hue}"><p class="heading"><b>${heading}</b></p><p>${text}</p></li>`,
  );
  return `<div class="columns">${grid}<ul class="laws">${items.join('')}</ul></div>`;
}
