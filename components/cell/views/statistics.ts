import { frameStatistics, type FrameStatistics } from '../../../src/run/readings';
import { el, setText } from '../dom';
import type { LiveCell } from '../live-cell';

const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const FIGURES: [string, keyof FrameStatistics, (value: number) => string][] = [
  ['Frame time', 'frameTime', milliseconds],
  ['Latency', 'latency', milliseconds],
  ['CPU idle', 'cpuIdle', percent],
  ['GPU idle', 'gpuIdle', percent],
];

/** Gives the function that brings the figures up to date. */
export function statisticsView(list: Element, live: LiveCell): () => void {
  const values = FIGURES.map(() => el('dd', {}, '–'));
  list.append(
    ...FIGURES.map(([name], index) => el('div', {}, el('dt', { class: 'label' }, name), values[index])),
  );
  return () => {
    const measured = frameStatistics(live.scope.history, live.lanes);
    FIGURES.forEach(([, key, format], index) =>
      setText(values[index], measured ? format(measured[key]) : '–'),
    );
  };
}
