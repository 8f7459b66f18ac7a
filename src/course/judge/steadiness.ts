// A program can be safe by leaving out work whenever the GPU is late, or a lock is busy.
import type { Done } from '../../sandbox/check';
import { formatNumber } from '../exercise/titles';
import { failed, type Outcome } from './verdict';

const AMOUNTS = [
  ['presents', 'presents'],
  ['draws', 'draws'],
  ['dispatches', 'dispatches'],
  ['copies', 'copies'],
  ['work', 'ms of work()'],
] as const;

export class Steadiness {
  readonly ranges = AMOUNTS.map(() => ({ least: Infinity, most: 0, replay: '' }));

  readonly note = (done: Done, replay: () => string): void => {
    this.ranges.forEach((range, index) => {
      const amount = done[AMOUNTS[index][0]];
      if (amount < range.least) Object.assign(range, { least: amount, replay: replay() });
      range.most = Math.max(range.most, amount);
    });
  };

  /** `due` is the solution's least of each amount. To do more on some schedules, as while waiting, is no fault. */
  failure(due: number[]): Outcome | undefined {
    const index = this.ranges.findIndex(
      ({ least, most }, index) => least < 0.99 * Math.min(most, due[index]),
    );
    if (index < 0) return undefined;
    const { least, most, replay } = this.ranges[index];
    return failed(
      `Work is left out on some schedules: this one has ${formatNumber(least)} ${AMOUNTS[index][1]}, and another has ${formatNumber(most)}.`,
      { evidence: { kind: 'run', settings: { strategy: { kind: 'replay', replay } } } },
    );
  }
}
