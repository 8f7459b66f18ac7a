import { code } from '../../findings/finding';
import { covers } from '../../schedule/clock';
import type { ModelObject } from '../object';
import type { Moment } from '../runtime';

/** Watches an object that only one thread at a time may use. */
export class Exclusive {
  private last?: Moment;

  constructor(private readonly object: ModelObject) {}

  enter(): void {
    const { last, object } = this;
    const { runtime } = object;
    const { id, clock, name } = runtime.actor;
    if (last?.actor === id && last.tick === clock[id]) return;
    this.last = runtime.now();
    if (!last || covers(clock, last)) return;
    const other = runtime.nameOf(last);
    runtime.reportPair(
      'CORRUPTED_MULTITHREADING',
      `${code(name)} uses ${code(object.name)}, which ${code(other)} uses at line ${last.line}, and nothing puts one before the other.`,
      this.last,
      last,
      `${code(other)} uses it here`,
    );
  }
}
