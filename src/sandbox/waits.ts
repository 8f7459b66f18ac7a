// Who waits for whom in a deadlock. A wait knows who has been asked to end it, but not that a thread would have
// asked on its next line. That is found by running the schedule again, and letting each thread past its wait.
import type { Actor, Step } from '../schedule/actor';
import { Execution } from '../schedule/execution';
import type { Replay } from '../schedule/replay';
import { following } from '../schedule/strategies';
import type { ActorState, Program } from './protocol';
import type { Realm } from './realm';
import { Run } from './run';
import { ProgramThread } from './thread';

const STEPS_AHEAD = 200;

function stuckRun(realm: Realm, program: Program, { version, frames, schedule }: Replay): Run {
  const run = new Run(realm, program, { frames });
  run.standstill = () => undefined;
  new Execution(run, { firstVersion: version === 1 }).advance(following(schedule));
  return run;
}

/** The actors whose waits a thread would end, or ask a queue to end, if it could only go on. */
function freedBy(id: number, run: Run): number[] {
  const thread = run.cast.actors[id];
  if (!(thread instanceof ProgramThread) || !thread.next()?.blocked) return [];
  const hopeless = run.cast.actors.filter((actor) => actor.next()?.blocked?.on.length === 0);
  const ownWait = thread.skipWait();
  const stepOf = (actor: Actor): Step | undefined => (actor === thread ? ownWait() : actor.next());
  const freed = new Set<number>();
  for (let steps = 0, step; steps < STEPS_AHEAD && !run.halted && (step = thread.next()); steps++) {
    if (step.blocked) thread.skipWait();
    else step.run();
    for (const actor of hopeless) if (stepOf(actor)?.blocked?.on.length !== 0) freed.add(actor.id);
  }
  return [...freed];
}

/** Adds that to `actors`, which stand as they do at the end of `replay`. The realm's own run must be over. */
export function completeWaits(actors: ActorState[], realm: Realm, program: Program, replay: Replay): void {
  const unanswered = actors.filter(({ blocked }) => blocked?.on.length === 0);
  for (const { id, kind, blocked } of unanswered.length > 0 ? actors : []) {
    if (kind !== 'thread' || !blocked || realm.spent) continue;
    const freed = freedBy(id, stuckRun(realm, program, replay));
    for (const actor of unanswered) if (freed.includes(actor.id)) actor.blocked!.on.push(id);
  }
}
