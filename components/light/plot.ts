// SVG for the figures, as text.
import { clamp } from '../../src/light/vectors';

type Point = readonly [x: number, y: number];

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

interface Line {
  /** At even steps from 0° to 90°, with y from 0 at the foot of the plot to 1 at its top. */
  heights: number[];
  hue?: string;
  dashed?: boolean;
  /** Written at the line's start. */
  label?: string;
}

export interface Plot {
  description: string;
  axis: string;
  /** At even steps from foot to top. */
  ticks: string[];
  lines: Line[];
}

const [WIDTH, LEFT, TOP, FOOT, HEIGHT] = [300, 48, 10, 170, 210];

export function anglePlot({ description, axis, ticks, lines }: Plot): string {
  const right = WIDTH - 14;
  const xOf = (along: number): number => LEFT + along * (right - LEFT);
  const yOf = (height: number): number => FOOT + clamp(height, 0, 1.05) * (TOP - FOOT);
  const rows = ticks.map((tick, index) => {
    const y = yOf(index / (ticks.length - 1));
    return `<path class="grid" d="M${LEFT} ${y}H${right}"/><text x="${LEFT - 6}" y="${y + 4}" text-anchor="end">${tick}</text>`;
  });
  const columns = [0, 30, 60, 90].map(
    (angle) => `<text x="${xOf(angle / 90)}" y="${FOOT + 17}" text-anchor="middle">${angle}°</text>`,
  );
  const curves = lines.map(({ heights, hue, dashed, label }) => {
    const d = pathOf(heights.map((height, index) => [xOf(index / (heights.length - 1)), yOf(height)]));
    const name =
      label && Number.isFinite(heights[0])
        ? `<text class="name" x="${LEFT + 4}" y="${yOf(heights[0]) + 14}">${label}</text>`
        : '';
    return `<g ${hue ? `data-hue="${hue}"` : ''}><path class="${dashed ? 'guide' : 'curve'}" d="${d}"/>${name}</g>`;
  });
  const title = `<text x="${xOf(0.5)}" y="${HEIGHT - 4}" text-anchor="middle">${axis}</text>`;
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${description}">${[...rows, ...columns, ...curves, title].join('')}</svg>`;
}
