// Dynamic partial-order reduction with source sets and sleep sets (Abdulla and others, 2014).
// It tries one schedule from each class that differs only in the order of independent steps.
import type { Touch } from './actor';
import { covers, type ActorId, type Clock } from './clock';
import { Dependence, type Event } from './dependence';
import type { Execution } from './execution';
import { latestGpu, type Search, type Start } from './strategies';
import { conflict, type Pending } from './world';

interface Sleeper {
  actor: ActorId;
  touches: readonly Touch[];
}

/** A state on the current path. */
interface Node {
  enabled: ActorId[];
  chosen: Sleeper;
  /** Actors whose next step has been tried here, or at an earlier state with no conflict since. */
  asleep: Sleeper[];
  /** Actors that must be tried here, those already tried included. */
  planned: Set<ActorId>;
}

function sleeps(asleep: Sleeper[], actor: ActorId): boolean {
  return asleep.some((sleeper) => sleeper.actor === actor);
}

/** Plans a schedule in which `actor`'s step, which depends on `clock`, comes before `earlier`. */
function planReversal(node: Node, events: Event[], earlier: Event, actor: ActorId, clock: Clock): void {
  const firstOfEach: Event[] = [];
  const starters: ActorId[] = [];
  const canStart = (of: Clock): boolean => !firstOfEach.some((first) => covers(of, first));
  for (let i = earlier.index + 1; i < events.length; i++) {
    const event = events[i];
    if (covers(event.clock, earlier) || firstOfEach.some((first) => first.actor === event.actor)) continue;
    if (canStart(event.clock)) starters.push(event.actor);
    firstOfEach.push(event);
  }
  if (canStart(clock)) starters.push(actor);
  const able = starters.filter((starter) => node.enabled.includes(starter));
  if (able.some((starter) => node.planned.has(starter) || sleeps(node.asleep, starter))) return;
  if (able.length > 0) node.planned.add(able.includes(actor) ? actor : able[0]);
}

function planReversals(path: Node[], execution: Execution, known: number): void {
  const dependence = new Dependence();
  const examine = (actor: ActorId, touches: readonly Touch[], isNew: boolean): Clock => {
    const { clock, races } = dependence.analyse(actor, touches);
    if (isNew) {
      for (const race of races) planReversal(path[race.index], dependence.events, race, actor, clock);
    }
    return clock;
  };
  execution.choices.forEach((choice, index) => {
    dependence.add(choice, examine(choice.actor, choice.touches, index >= known));
  });
  // A step that never ran may have been able to before something blocked it.
  for (const left of execution.pending) examine(left.actor.id, execution.touchesOf(left), true);
}

function extend(path: Node[], execution: Execution): Pending | undefined {
  const parent = path.at(-1);
  const asleep = parent?.asleep.filter(({ touches }) => !conflict(touches, parent.chosen.touches)) ?? [];
  const preferred = latestGpu(execution);
  const option = [preferred, ...execution.enabled].find(({ actor }) => !sleeps(asleep, actor.id));
  if (!option) return undefined;
  const actor = option.actor.id;
  const enabled = execution.enabled.map((other) => other.actor.id);
  path.push({ enabled, asleep, chosen: { actor, touches: [] }, planned: new Set([actor]) });
  return option;
}

/** Moves to the deepest state that has an untried plan. False when there is none. */
function backtrack(path: Node[]): boolean {
  for (let node; (node = path.at(-1)); path.pop()) {
    const { asleep } = node;
    asleep.push(node.chosen);
    const actor = [...node.planned].find((planned) => !sleeps(asleep, planned));
    if (actor === undefined) continue;
    node.chosen = { actor, touches: [] };
    return true;
  }
  return false;
}

export async function* reduced(start: Start): Search {
  const path: Node[] = [];
  do {
    const known = path.length - 1;
    const execution = await start().follow((running) => {
      const depth = running.choices.length;
      const option = depth < path.length ? running.find(path[depth].chosen.actor) : extend(path, running);
      if (option) path[depth].chosen.touches = running.touchesOf(option);
      return option;
    });
    planReversals(path, execution, known);
    yield execution;
  } while (backtrack(path));
}
