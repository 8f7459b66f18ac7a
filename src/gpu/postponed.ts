// Holds a trace back, for a back end that shows nothing: most of a frame has no bearing on what is read from it.
import type { TraceCommand } from '../d3d12/trace';
import { resourcesOf } from './footprint';

export class Postponed {
  private waiting: { command: TraceCommand; reads: number[]; changes: number[] }[] = [];

  add(trace: TraceCommand[]): void {
    for (const command of trace)
      if (command.op !== 'present') this.waiting.push({ command, ...resourcesOf(command) });
  }

  /** Takes out the commands that a resource's contents depend on, and those that cannot be played after them. */
  takeFor(resource: number): TraceCommand[] {
    const [needed, changed] = [new Set([resource]), new Set<number>()];
    const taken: TraceCommand[] = [];
    const left = this.waiting.toReversed().filter(({ command, reads, changes }) => {
      const isDue =
        command.op === 'createPipeline' ||
        changes.some((id) => needed.has(id)) ||
        reads.some((id) => changed.has(id));
      if (!isDue) return true;
      for (const id of [...reads, ...changes]) needed.add(id);
      for (const id of changes) changed.add(id);
      taken.push(command);
      return false;
    });
    this.waiting = left.reverse();
    return taken.reverse();
  }
}
