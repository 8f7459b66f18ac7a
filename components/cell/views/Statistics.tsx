import type { VNode } from 'preact';
import { frameStatistics, type FrameStatistics } from '../../../src/run/readings';

const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

const FIGURES: [string, keyof FrameStatistics, (value: number) => string][] = [
  ['Frame time', 'frameTime', milliseconds],
  ['Latency', 'latency', milliseconds],
  ['CPU idle', 'cpuIdle', percent],
  ['GPU idle', 'gpuIdle', percent],
];

export function Statistics({ of }: { of: Parameters<typeof frameStatistics> }): VNode {
  const measured = frameStatistics(...of);
  return (
    <dl>
      {FIGURES.map(([name, key, format]) => (
        <div>
          <dt class="label">{name}</dt>
          <dd>{measured ? format(measured[key]) : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
