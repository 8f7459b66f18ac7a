import type { ActorId } from './clock';
import type { Execution } from './execution';
import { seeded } from './random';
import { startTime, type Pending } from './world';

/** Starts the program afresh. */
export type Start = () => Execution;

/** Yields each run as it ends. A search that returns has covered all that it set out to. */
export type Search = Generator<Execution, void>;

/** The option that continues the actor which moved last. */
function sameActor(execution: Execution, among: Pending[] = execution.enabled): Pending | undefined {
  const last = execution.choices.at(-1)?.actor;
  return among.find(({ actor }) => actor.id === last);
}

function preferring(kind: 'thread' | 'queue'): (execution: Execution) => Pending {
  return (execution) => {
    const preferred = execution.enabled.filter(({ actor }) => actor.kind === kind);
    const among = preferred.length > 0 ? preferred : execution.enabled;
    return sameActor(execution, among) ?? among[0];
  };
}

/** The GPU finishes everything the moment it can. */
export const earliestGpu = preferring('queue');

/** The GPU moves only when no thread can. */
export const latestGpu = preferring('thread');

/** Whoever is ready first in virtual time. */
export function soonest({ enabled }: Execution): Pending {
  return enabled.reduce((best, option) => (startTime(option, 0) < startTime(best, 0) ? option : best));
}

/** Follows `schedule` and stops at its end, or where it names an actor that cannot move. */
export function following(schedule: readonly ActorId[]): (execution: Execution) => Pending | undefined {
  return (execution) => execution.find(schedule[execution.choices.length]);
}

/** Every schedule that takes the processor from an actor able to go on at most `bound` times. */
export function* depthFirst(start: Start, bound = Infinity): Search {
  // The first of each list is being explored; the rest are still to do.
  const path: ActorId[][] = [];
  do {
    let preemptions = 0;
    yield start().follow((execution) => {
      const current = sameActor(execution);
      const depth = execution.choices.length;
      if (depth === path.length) {
        const others = execution.enabled.filter((option) => option !== current);
        const options = !current ? others : preemptions < bound ? [current, ...others] : [current];
        path.push(options.map(({ actor }) => actor.id));
      }
      const option = execution.find(path[depth][0]);
      if (current && option !== current) preemptions++;
      return option;
    });
    while (path.at(-1)?.length === 1) path.pop();
    path.at(-1)?.shift();
  } while (path.length > 0);
}

/**
 * Probabilistic concurrency testing (Burckhardt and others, 2010): actors get random priorities, and the
 * running one drops to the bottom at a few random steps. `length` estimates the steps in a run.
 */
export function* sampled(start: Start, length: number): Search {
  const random = seeded(0x2f6e2b1);
  for (let run = 0; ; run++) {
    const drops = new Set(Array.from({ length: 1 + (run % 4) }, () => Math.floor(random() * length)));
    const priorities: number[] = [];
    const priority = ({ actor }: Pending): number => (priorities[actor.id] ??= random());
    yield start().follow(({ enabled, choices }) => {
      const option = enabled.reduce((best, other) => (priority(other) > priority(best) ? other : best));
      if (drops.has(choices.length)) priorities[option.actor.id] = -1 - choices.length;
      return option;
    });
  }
}
