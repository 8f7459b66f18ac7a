import type { ActorId } from './clock';
import type { Execution } from './execution';
import { reduced } from './reduction';
import { depthFirst, earliestGpu, latestGpu, sampled, type Search, type Start } from './strategies';

export interface ExploreOptions {
  /** In steps, so that every machine searches equally far. */
  budget: number;
  keepGoing?: boolean;
  onProgress?: (schedules: number, spent: number) => void;
}

export interface Exploration {
  schedules: number;
  spent: number;
  /** The reduced search ran to its end. */
  complete: boolean;
  /** Some run set a spinning or starving actor aside. */
  restricted: boolean;
  /** The highest preemption bound whose schedules were all tried; -1 for none. */
  bound: number;
  /** For each failure, the shortest schedule seen that ends in it. */
  failures: Map<string, ActorId[]>;
}

/** Runs three searches by turns: one that can finish, one that finds simple bugs first, and one that goes deep. */
export function explore(start: Start, { budget, keepGoing, onProgress }: ExploreOptions): Exploration {
  const result: Exploration = {
    schedules: 0,
    spent: 0,
    complete: false,
    restricted: false,
    bound: -1,
    failures: new Map(),
  };

  function note(execution: Execution): void {
    result.schedules++;
    result.spent += execution.effort + 1;
    result.restricted ||= execution.restricted;
    execution.world.failures.forEach((key, index) => {
      const length = execution.failedAfter[index];
      if (length >= (result.failures.get(key)?.length ?? Infinity)) return;
      const schedule = execution.choices.slice(0, length).map(({ actor }) => actor);
      result.failures.set(key, schedule);
    });
    onProgress?.(result.schedules, result.spent);
  }

  function* risingBound(): Search {
    for (;;) {
      yield* depthFirst(start, result.bound + 1);
      result.bound++;
    }
  }

  const latest = start().follow(latestGpu);
  note(latest);
  if (result.spent < budget || result.failures.size === 0) note(start().follow(earliestGpu));

  const searches = [
    { runs: reduced(start), share: 3, spent: 0 },
    { runs: sampled(start, latest.choices.length), share: 1, spent: 0 },
    { runs: risingBound(), share: 1, spent: 0 },
  ];
  while (result.spent < budget && (keepGoing || result.failures.size === 0)) {
    const search = searches.reduce((a, b) => (b.spent / b.share < a.spent / a.share ? b : a));
    const { done, value: execution } = search.runs.next();
    if (done) return { ...result, complete: true };
    search.spent += execution.effort + 1;
    note(execution);
  }
  return result;
}
