// Finds data races on plain variables and properties, by the threads' vector clocks.
// An access is a number: twice its index in the transform's table, plus one for a write.

interface Mark {
  actor: number;
  tick: number;
  access: number;
}

interface Location {
  write?: Mark;
  /** Each thread's last read since that write. */
  reads: Mark[];
}

/** The running thread's clock. Absent while it is the only thread, when nothing can race. */
let clock: number[] | undefined;
let actor = 0;
let locations = new WeakMap<object, Map<unknown, Location>>();
let reportedRaces = new Set<number>();
let lastKey: unknown;

function checkAgainst(earlier: Mark | undefined, access: number): void {
  if (!earlier || clock![earlier.actor] >= earlier.tick || reportedRaces.has(access)) return;
  reportedRaces.add(access);
  internal.race(access >> 1, earlier.access >> 1, earlier.actor);
}

function touch(access: number, object: unknown, key: unknown): void {
  if (clock === undefined || typeof object !== 'object' || object === null) return;
  let keys = locations.get(object);
  if (!keys) locations.set(object, (keys = new Map()));
  let location = keys.get(key);
  if (!location) keys.set(key, (location = { reads: [] }));
  const mark = { actor, tick: clock[actor], access };
  checkAgainst(location.write, access);
  if (access % 2 === 0) {
    location.reads[actor] = mark;
    return;
  }
  for (const read of location.reads) checkAgainst(read, access);
  location.write = mark;
  location.reads = [];
}

function __variable(access: number, shadow: object, value: unknown): unknown {
  touch(access, shadow, 0);
  return value;
}

function __property(access: number, object: unknown, key: unknown): unknown {
  touch(access, object, typeof key === 'number' ? String(key) : key);
  lastKey = key;
  return object;
}

function __key(): unknown {
  return lastKey;
}

function __store(access: number, object: Record<string, unknown>, key: string, value: unknown): unknown {
  __property(access, object, key);
  return (object[key] = value);
}

/** A method call on an array, map or set counts as an access to its length. */
function __collection(access: number, object: unknown): unknown {
  if (clock === undefined) return object;
  if (Array.isArray(object)) touch(access, object, 'length');
  else if (object instanceof Map || object instanceof Set) touch(access, object, 'size');
  return object;
}

/** Lets another thread in before an access that is known to race. */
function* __pause(access: number): Generator<undefined, number, Reply> {
  if (clock !== undefined && nativeDepth === 0) yield* invoke(internal.access, undefined, [access >> 1]);
  return access;
}

function resetRaces(): void {
  clock = undefined;
  locations = new WeakMap();
  reportedRaces = new Set();
}
