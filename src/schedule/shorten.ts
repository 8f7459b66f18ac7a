import { covers, type ActorId } from './clock';
import { Dependence, type Event } from './dependence';
import type { Execution } from './execution';
import { following, type Start } from './strategies';

/** Steps that shortening one failure may spend on reruns. */
const BUDGET = 15_000;

function eventsOf(execution: Execution): Event[] {
  const dependence = new Dependence();
  for (const choice of execution.choices.slice(0, execution.schedule.length)) dependence.add(choice);
  return dependence.events;
}

/** The same steps in an equivalent order, staying with each actor for as long as it can go on. */
function withFewSwitches(events: Event[]): ActorId[] {
  const left = [...events];
  const done: number[] = [];
  const isReady = ({ actor, clock }: Event): boolean =>
    clock.every((tick, other) => (done[other] ?? 0) >= (other === actor ? tick - 1 : tick));
  const schedule: ActorId[] = [];
  while (left.length > 0) {
    const same = left.findIndex(({ actor }) => actor === schedule.at(-1));
    const [event] = left.splice(same >= 0 && isReady(left[same]) ? same : 0, 1);
    done[event.actor] = event.tick;
    schedule.push(event.actor);
  }
  return schedule;
}

/** Cuts a failing schedule down to the steps that the failure needs. Each cut is proved by a rerun. */
export async function shorten(start: Start, schedule: ActorId[], failure: string): Promise<ActorId[]> {
  let spent = 0;
  let best = await start().follow(following(schedule));

  async function attempt(candidate: ActorId[]): Promise<boolean> {
    if (spent > BUDGET) return false;
    const next = following(candidate);
    const run = await start().follow((execution) =>
      execution.world.failures.includes(failure) ? undefined : next(execution),
    );
    spent += run.effort;
    const stillFails = run.world.failures.includes(failure);
    if (stillFails) best = run;
    return stillFails;
  }

  /** Drops an actor's last step before the failing one, alone or with all that depends on it. */
  async function dropLastOf(actor: ActorId): Promise<boolean> {
    if (spent > BUDGET) return false;
    const events = eventsOf(best);
    const last = events.slice(0, -1).findLast((event) => event.actor === actor);
    if (!last || last.actor === events.at(-1)?.actor) return false;
    const without = (dropped: (event: Event) => boolean): ActorId[] =>
      events.filter((event) => event === events.at(-1) || !dropped(event)).map((event) => event.actor);
    return (
      (await attempt(without((event) => covers(event.clock, last)))) ||
      attempt(without((event) => event === last))
    );
  }

  const events = eventsOf(best);
  const failing = events.at(-1);
  if (!failing) return [];
  await attempt(events.filter((event) => covers(failing.clock, event)).map(({ actor }) => actor));
  for (const actor of new Set(schedule)) while (await dropLastOf(actor));
  await attempt(withFewSwitches(eventsOf(best)));
  return best.schedule;
}
