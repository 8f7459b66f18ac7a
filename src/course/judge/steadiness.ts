// A program can be safe by leaving out work whenever the GPU is late, or a lock is busy.
import type { Done } from '../../sandbox/check';
import { formatNumber } from '../exercise/titles';
import { failed, type Outcome } from './verdict';

const AMOUNTS = {
  presents: 'presents',
  draws: 'draws',
  dispatches: 'dispatches',
  copies: 'copies',
  work: 'ms of work()',
};

export class Steadiness {
  private readonly ranges = new Map<string, { least: number; most: number; replay: string }>();

  readonly note = (done: Done, replay: () => string): void => {
    for (const [name, words] of Object.entries(AMOUNTS)) {
      const amount = done[name as keyof typeof AMOUNTS];
      const range = this.ranges.get(words) ?? { least: Infinity, most: 0, replay: '' };
      if (amount < range.least) Object.assign(range, { least: amount, replay: replay() });
      range.most = Math.max(range.most, amount);
      this.ranges.set(words, range);
    }
  };

  get failure(): Outcome | undefined {
    for (const [words, { least, most, replay }] of this.ranges) {
      if (least >= 0.99 * most) continue;
      return failed(
        `The work depends on the schedule: this one has ${formatNumber(least)} ${words}, and another has ${formatNumber(most)}.`,
        { evidence: { kind: 'run', settings: { strategy: { kind: 'replay', replay } } } },
      );
    }
    return undefined;
  }
}
