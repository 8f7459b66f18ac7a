export type ActorId = number;

/** One moment in one actor's history. */
export interface Epoch {
  readonly actor: ActorId;
  readonly tick: number;
}

/** For each actor, the latest of its moments known to have happened before now. Immutable. */
export type Clock = readonly number[];

export function covers(clock: Clock, epoch: Epoch): boolean {
  return (clock[epoch.actor] ?? 0) >= epoch.tick;
}

export function joined(a: Clock, b: Clock): Clock {
  const result: number[] = [];
  for (let actor = 0; actor < a.length || actor < b.length; actor++) {
    result.push(Math.max(a[actor] ?? 0, b[actor] ?? 0));
  }
  return result;
}

export function ticked(clock: Clock, actor: ActorId): Clock {
  const result = clock.slice();
  while (result.length <= actor) result.push(0);
  result[actor]++;
  return result;
}
