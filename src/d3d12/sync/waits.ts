// Waits for several events or fences. A wait for any of them learns the clock of only the one that ended it.
import { joined } from '../../schedule/clock';
import { invalid, notCovered, within } from '../arguments';
import { WAIT_OBJECT_0, WAIT_TIMEOUT } from '../generated/constants';
import { ENUMS } from '../generated/waits';
import type { Calls } from '../handler';
import type { Operation } from '../host';
import type { Runtime } from '../runtime';
import { limited, WaitHandle, type Signal } from './event';
import type { Fence, Watcher } from './fence';

const MOST_OBJECTS = 64;

/** Joins endless waits into one, whose result is as WaitForMultipleObjects gives it. */
function together(waits: Operation[], all: boolean): Operation {
  const word = all ? ' and ' : ' or ';
  const label = `waits for ${waits.map((wait) => wait.label.replace('waits for ', '')).join(word)}`;
  // No one object is needed to end a wait for any, yet it competes for each.
  const touches = waits.flatMap((wait) =>
    wait.touches.map((touch) => (all ? touch : { ...touch, needs: 0 })),
  );
  const first = waits.findIndex(({ blocked }) => !blocked);
  const unmet = waits.flatMap(({ blocked }) => blocked ?? []);
  if (all ? unmet.length > 0 : first < 0) {
    const reason = unmet.map((each) => each.reason).join(word);
    const blocked = { reason, on: [...new Set(unmet.flatMap(({ on }) => on))] };
    return { label, touches, blocked, run: () => WAIT_TIMEOUT };
  }
  const taken = all ? waits : [waits[first]];
  const run = (): number => {
    for (const wait of taken) wait.run();
    return WAIT_OBJECT_0 + first;
  };
  return { label, touches, notBefore: Math.max(...taken.map(({ notBefore = 0 }) => notBefore)), run };
}

function waitForEvents(
  runtime: Runtime,
  events: WaitHandle[],
  all: boolean,
  timeout: number,
): () => Operation {
  within(events.length, 'The number of events', 1, MOST_OBJECTS);
  if (new Set(events).size < events.length) invalid('An event may be in the array only once.');
  const since = runtime.actor.time;
  return () => {
    const waits = events.map((event) => event.describeWait(since));
    return limited(runtime, together(waits, all), since, timeout);
  };
}

/** Sets the event once, at the last of `count` signals. */
function countingDown(event: WaitHandle, count: number): Watcher {
  const signals: Signal[] = [];
  return {
    name: event.name,
    touch: (write) => event.touch(write),
    set(signal) {
      if (signals.push(signal) !== count) return;
      const latest = signals.reduce((one, other) => (other.time > one.time ? other : one));
      event.set({ ...latest, clock: signals.map(({ clock }) => clock).reduce(joined) });
    },
  };
}

function watchFences(fences: Fence[], values: number[], all: boolean, event: WaitHandle): Operation {
  const watcher = countingDown(event, all ? fences.length : 1);
  const watches = fences.map((fence, index) => fence.describeWatch(values[index], watcher));
  return {
    label: `asks for ${event.name} when ${all ? 'all' : 'any'} of ${fences.map(({ name }) => name).join(', ')} get there`,
    touches: watches.flatMap(({ touches }) => touches),
    run: () => watches.forEach((watch) => watch.run()),
  };
}

export const CALLS: Calls = {
  globals: {
    WaitForMultipleObjects: waitForEvents,
    WaitForMultipleObjectsEx: waitForEvents,
    WaitForSingleObjectEx: (runtime, event, timeout) => waitForEvents(runtime, [event], true, timeout),
    CreateEventEx: (runtime, _attributes, _name, flags, access) => {
      const { EVENT_MODIFY_STATE, SYNCHRONIZE } = ENUMS.EVENT_ACCESS;
      if (~access & (EVENT_MODIFY_STATE | SYNCHRONIZE))
        notCovered('An event without both EVENT_MODIFY_STATE and SYNCHRONIZE');
      const event = new WaitHandle(runtime, (flags & ENUMS.CREATE_EVENT.MANUAL_RESET) !== 0);
      if (flags & ENUMS.CREATE_EVENT.INITIAL_SET) event.setByActor([]);
      return event;
    },
  },
  ID3D12Fence: { GetCreationFlags: (fence) => fence.flags },
  ID3D12Device: {
    SetEventOnMultipleFenceCompletion: ({ runtime }, fences, values, flags, event) => {
      if (fences.length === 0) invalid('There must be at least one fence.');
      if (values.length !== fences.length) invalid('There must be one value for each fence.');
      const all = flags !== ENUMS.D3D12_MULTIPLE_FENCE_WAIT_FLAG.ANY;
      if (event) return () => watchFences(fences, values, all, event);
      const since = runtime.actor.time;
      return () => {
        const wait = together(
          fences.map((fence, index) => fence.describeWait(values[index], since)),
          all,
        );
        return { ...wait, run: () => void wait.run() };
      };
    },
  },
};
