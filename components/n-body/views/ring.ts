import { counted } from '../../../src/text/counted';
import type { View } from '../../light/view';

const VISITORS = [
  { name: 'A', hue: '1' },
  { name: 'B', hue: '2' },
  { name: 'C', hue: '3' },
  { name: 'D', hue: '4' },
];
const LANES = VISITORS.length;
const OWN = 2;
const [MIDDLE_X, MIDDLE_Y, RADIUS] = [140, 105, 68];

const square = (look: string, x: number, y: number, side: number): string =>
  `<rect class="${look}" x="${x}" y="${y}" width="${side}" height="${side}" rx="2"/>`;

const badge = (name: string, x: number, y: number): string =>
  `<circle class="solid" cx="${x}" cy="${y}" r="12"/><text class="handle" x="${x}" y="${y + 4.5}" text-anchor="middle">${name}</text>`;

function ringAfter(moves: number): string {
  const seats = VISITORS.map((_, lane) => {
    const angle = (2 * Math.PI * lane) / LANES;
    const [x, y] = [MIDDLE_X + RADIUS * Math.sin(angle), MIDDLE_Y - RADIUS * Math.cos(angle)];
    const { name, hue } = VISITORS[(lane + moves) % LANES];
    const turn = `rotate(${(360 * (lane + 0.5)) / LANES} ${MIDDLE_X} ${MIDDLE_Y})`;
    return `<path class="ray" transform="${turn}" d="M${MIDDLE_X + 4} ${MIDDLE_Y - RADIUS - 5}l-7 5l7 5"/>
      <rect class="seat" x="${x - 36}" y="${y - 24}" width="72" height="48" rx="8"/>
      <text x="${x - 29}" y="${y - 5}">Lane ${lane}</text>
      <g data-hue="8">${square('solid', x - 29, y + 2, 14)}${square('solid', x - 12, y + 2, 14)}</g>
      <g data-hue="${hue}">${badge(name, x + 20, y + 6)}</g>`;
  });
  const order = VISITORS.map((_, lane) => VISITORS[(lane + moves) % LANES].name).join(', ');
  return `<svg viewBox="0 0 ${2 * MIDDLE_X} ${2 * MIDDLE_Y}" role="img" aria-label="A ring of lanes, whose visitors are now ${order}.">
    <circle class="grid" fill="none" cx="${MIDDLE_X}" cy="${MIDDLE_Y}" r="${RADIUS}"/>${seats.join('')}</svg>`;
}

function pairsAfter(moves: number): string {
  const xOf = (lane: number): number => 48 + 56 * lane;
  const heads = VISITORS.map(
    (_, lane) => `<text x="${xOf(lane) + 23}" y="44" text-anchor="middle">Lane ${lane}</text>`,
  );
  const rows = VISITORS.map(({ name, hue }, home) => {
    const y = 54 + 32 * home;
    const pairs = VISITORS.map((_, lane) => {
      const arrival = (home - lane + LANES) % LANES;
      const look = arrival === moves ? 'solid' : arrival < moves ? 'area' : 'seat';
      return square(look, xOf(lane), y, 22) + square(look, xOf(lane) + 24, y, 22);
    });
    return `<g data-hue="${hue}">${badge(name, 22, y + 11)}${pairs.join('')}</g>`;
  });
  const met = `Each visitor has met ${Math.min(moves + 1, LANES) * OWN} of the ${LANES * OWN} bodies`;
  return `<svg viewBox="0 0 ${2 * MIDDLE_X} ${2 * MIDDLE_Y}" role="img" aria-label="After ${counted(moves, 'move')}. ${met}.">
    ${heads.join('')}${rows.join('')}<text x="${xOf(2) - 5}" y="198" text-anchor="middle">${met}</text></svg>`;
}

export default {
  controls: [{ name: 'moves', label: 'Moves', min: 0, max: LANES, step: 1, value: 1 }],
  draw: ({ moves }) => `<div class="columns">${ringAfter(moves)}${pairsAfter(moves)}</div>`,
} satisfies View;
