import { drift, DURATION, type Integrator, type Reading } from '../../../src/n-body/integrators';
import { pathOf } from '../../light/plot';
import type { View } from '../../light/view';

const LINES: { integrator: Integrator; name: string; hue: string; dashes?: string }[] = [
  { integrator: 'explicit', name: 'Explicit Euler', hue: '2' },
  { integrator: 'semiImplicit', name: 'Semi-implicit Euler', hue: '1' },
  { integrator: 'leapfrog', name: 'Leapfrog', hue: '3' },
  { integrator: 'inPlace', name: 'Semi-implicit, in place', hue: '7', dashes: '2 5' },
];
const [LEFT, RIGHT, TOP, FOOT] = [40, 296, 26, 186];
const TICKS = ['1', '10⁻²', '10⁻⁴', '10⁻⁶', '10⁻⁸'];
const DECADES = 8;

const xOf = (time: number): number => LEFT + Math.min(time / DURATION, 1) * (RIGHT - LEFT);
const yOf = (error: number): number =>
  TOP + (Math.min(Math.max(-Math.log10(error), 0), DECADES) / DECADES) * (FOOT - TOP);

function plot(runs: Reading[][], quantity: 'energy' | 'momentum'): string {
  const grid = TICKS.map((tick, index) => {
    const y = yOf(100 ** -index);
    return `<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/><text x="${LEFT - 6}" y="${y + 4}" text-anchor="end">${tick}</text>`;
  });
  // The worst so far, since an error that swings through zero would litter a logarithmic plot.
  const worst = runs.map((readings) => {
    let most = 0;
    return readings.map((reading) => [reading.time, (most = Math.max(most, reading[quantity]))]);
  });
  const curves = LINES.map(({ hue, dashes = 'none' }, line) => {
    const d = pathOf(worst[line].map(([time, error]) => [xOf(time), yOf(error)]));
    return `<path class="curve" data-hue="${hue}" stroke-dasharray="${dashes}" d="${d}"/>`;
  });
  const ends = LINES.map(({ name }, line) => `${name}, ${worst[line].at(-1)![1].toExponential(0)}`);
  return `<svg viewBox="0 0 300 208" role="img" aria-label="The worst error in ${quantity}: ${ends.join('; ')}.">
    <text x="${LEFT}" y="13">Worst error in ${quantity} so far</text>${grid.join('')}${curves.join('')}
    <text x="${LEFT}" y="${FOOT + 17}">0</text><text x="${RIGHT}" y="${FOOT + 17}" text-anchor="end">${DURATION}</text>
    <text x="${xOf(DURATION / 2)}" y="${FOOT + 17}" text-anchor="middle">Time</text></svg>`;
}

export default {
  controls: [
    { name: 'timeStep', label: 'Time step', min: 0.05, max: 0.8, step: 0.05, value: 0.1 },
    { name: 'softening', label: 'Softening', min: 2, max: 80, step: 2, value: 40 },
  ],
  draw({ timeStep, softening }) {
    const runs = LINES.map(({ integrator }) => drift(integrator, timeStep, softening));
    const legend = LINES.map(
      ({ name, hue, dashes }) => `<li data-hue="${hue}" class="${dashes ? 'dashed' : ''}">${name}</li>`,
    );
    return `<div class="columns">${plot(runs, 'energy')}${plot(runs, 'momentum')}</div>
      <ul class="legend">${legend.join('')}</ul>`;
  },
} satisfies View;
