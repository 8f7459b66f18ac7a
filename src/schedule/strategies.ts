import type { Actor } from './actor';
import type { ActorId } from './clock';
import type { Execution, ExecutionOptions, Picker } from './execution';
import { seeded } from './random';
import { STALE_POLLS } from './spins';
import { startTime, type Pending } from './world';

/** In steps. Enough for a loop that takes a lock around each of its polls. */
const LONGEST_HOLD = 3 * STALE_POLLS;
const LEAST_PATIENCE = 8;
const SWITCH_CHANCE = 0.2;
/** In steps. Enough for another thread to go round its loop a few times. */
const LONGEST_PAUSE = 120;
const VISITS_PAUSED = 2;

/** Starts the program afresh. */
export type Start = (until?: ExecutionOptions['until']) => Execution;

/** Yields each run as it ends. A search that returns has covered all that it set out to. */
export type Search = AsyncGenerator<Execution, void>;

/** The option that continues the actor which moved last. */
function sameActor(execution: Execution, among: Pending[] = execution.enabled): Pending | undefined {
  const last = execution.choices.at(-1)?.actor;
  return among.find(({ actor }) => actor.id === last);
}

function preferring(kind: 'thread' | 'queue'): (execution: Execution, options?: Pending[]) => Pending {
  return (execution, options = execution.enabled) => {
    const preferred = options.filter(({ actor }) => actor.kind === kind);
    const among = preferred.length > 0 ? preferred : options;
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

/** Follows `schedule`, and then any spin that leaves no choice. It stops where it names an actor that cannot move. */
export function following(schedule: readonly ActorId[]): Picker {
  return (execution) => {
    const { choices, spinning, enabled } = execution;
    if (choices.length < schedule.length) return execution.find(schedule[choices.length]);
    return spinning ? enabled[0] : undefined;
  };
}

/**
 * Keeps some actors from moving for as long as the others have anything to do, even if that is only to poll. A loop
 * that outlasts this is a real wait, and gets less patience the next time, so that it does not fill the run.
 * Patience is whole again in each frame up to `lastFresh`.
 */
export function holdingBack(isHeld: (actor: Actor) => boolean, lastFresh = 0): Picker {
  const patience = new Map<number, number>();
  const passedOver: number[] = [];
  let longestHold = LONGEST_HOLD;
  const placeOf = ({ step, actor }: Pending): number =>
    step.line * (lastFresh + 1) + Math.min(actor.frame, lastFresh);
  const patienceAt = (option: Pending): number => patience.get(placeOf(option)) ?? STALE_POLLS;
  const lessThan = (amount: number): number => Math.max(amount / 4, LEAST_PATIENCE);
  return (execution) => {
    const { ready, enabled, spins } = execution;
    const moving = ready.filter((option) => spins.looks(option) < patienceAt(option));
    for (const option of ready) {
      if (spins.looks(option) === patienceAt(option))
        patience.set(placeOf(option), lessThan(patienceAt(option)));
    }
    const starved = moving.find(({ actor }) => passedOver[actor.id] > longestHold);
    const free = moving.filter(({ actor }) => !isHeld(actor));
    const among = free.length > 0 ? free : moving;
    const option = starved ?? sameActor(execution, among) ?? among[0] ?? enabled[0];
    if (starved) longestHold = lessThan(longestHold);
    if (!option.step.poll)
      for (const { actor } of moving) passedOver[actor.id] = (passedOver[actor.id] ?? 0) + 1;
    passedOver[option.actor.id] = 0;
    return option;
  };
}

/** Runs one actor for a while, and then another. */
export function wandering(seed: number): Picker {
  const random = seeded(seed);
  return (execution) => {
    const { enabled } = execution;
    return (
      (random() > SWITCH_CHANCE && sameActor(execution)) || enabled[Math.floor(random() * enabled.length)]
    );
  };
}

/** Stops one thread at one line while the others run on: at each line's first visit in turn, and then at its second. */
export async function* pausingAtEachLine(start: Start): Search {
  const places = new Set<string>();
  const placeOf = ({ actor, step }: Pending): string => `${actor.id} ${step.line}`;
  function pausingAt(place: string, visit: number): Picker {
    let [visits, paused] = [0, 0];
    return (execution) => {
      const others = execution.enabled.filter((option) => placeOf(option) !== place);
      const isThere = others.length < execution.enabled.length && visits === visit;
      const option = earliestGpu(
        execution,
        isThere && others.length > 0 && paused++ < LONGEST_PAUSE ? others : undefined,
      );
      if (option.actor.kind === 'thread') places.add(placeOf(option));
      if (placeOf(option) === place) visits++;
      return option;
    };
  }
  yield start().follow(pausingAt('', 0));
  for (let visit = 0; visit < VISITS_PAUSED; visit++)
    for (const place of places) yield start().follow(pausingAt(place, visit));
}

/** Every schedule that takes the processor from an actor able to go on at most `bound` times. */
export async function* depthFirst(start: Start, bound = Infinity): Search {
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
export async function* sampled(start: Start, length: number): Search {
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
