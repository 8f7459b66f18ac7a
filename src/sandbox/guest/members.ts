// What rewritten property accesses and destructuring call: to be watched for races, and to let accessors block.
import { concurrent, newPlace, readKey, touchAll, touchExtent, touchVariable, writeKey } from './accesses';
import type { Handle } from './host';
import { defineProperty, isObject } from './natives';
import { finish, type Run } from './twins';

let key: unknown;

/** The key of the access that has just been watched, so that it is worked out only once. */
export function lastKey(): unknown {
  return key;
}

/** An object becomes its text here, so that the log and the access have the same key. */
function settled(name: unknown): unknown {
  return isObject(name) ? Reflect.ownKeys({ [name as unknown as string]: 0 })[0] : name;
}

export function read(access: number, object: unknown, name: unknown): unknown {
  if (concurrent) readKey(access, object, (name = settled(name)));
  key = name;
  return object;
}

export function write(access: number, object: unknown, name: unknown, removes?: boolean): unknown {
  if (concurrent) writeKey(access, object, (name = settled(name)), removes);
  key = name;
  return object;
}

/** Looks up a method. Those of the API and of the language cannot be replaced, and are by far the most called. */
export function readMethod(access: number, object: unknown, name: unknown): unknown {
  if (concurrent && !(object as Handle | undefined)?.__handle) readKey(access, object, name);
  key = name;
  return object;
}

export function readAll(access: number, object: unknown): unknown {
  touchAll(access, object);
  return object;
}

export function readKeys(access: number, object: unknown): unknown {
  touchExtent(access, object);
  return object;
}

/** The place of a constant, if another thread could read it before it has its value. Otherwise 0. */
export function initialised(access: number): number {
  const place = concurrent ? newPlace() : 0;
  touchVariable(access, place);
  return place;
}

let expectedObject: unknown;
let expectedAccessor: string | undefined;
let setterRun: Run | undefined;

/** Tells the accessor "get NAME" or "set NAME", if the object has one, that its caller can be suspended. */
export function expecting(object: unknown, kind: string, name: unknown): unknown {
  expectedObject = object;
  expectedAccessor = typeof name === 'string' ? kind + name : undefined;
  return object;
}

/** Given the body of a rewritten accessor: hands it to a caller that expects it, or else runs it. */
export function accessor(self: unknown, name: string, run: Run): unknown {
  const expected = expectedObject === self && expectedAccessor === name;
  expectedAccessor = undefined;
  if (!expected) return finish(run);
  if (name.startsWith('set ')) setterRun = run;
  return run;
}

/** An assignment drops what a setter returns. */
export function takeSetterRun(): Run | undefined {
  const run = setterRun;
  setterRun = undefined;
  return run;
}

// A pattern does not name the object that it takes apart. The transform adds a property with this key to it,
// whose getter is given that object.
const SOURCE = Symbol();
let onSource: (source: unknown) => unknown;
let fetched: unknown;

function revealToPatterns(object: object): void {
  defineProperty(object, SOURCE, {
    get() {
      return onSource(this);
    },
  });
}
revealToPatterns(Object.prototype);

/** For an object that may not inherit from `Object.prototype`. */
export function adopted(object: unknown): unknown {
  if (isObject(object) && !(SOURCE in object) && Object.isExtensible(object)) revealToPatterns(object);
  return object;
}

function uponSource(action: (source: unknown) => unknown): symbol {
  onSource = action;
  return SOURCE;
}

export function reading(access: number, name: unknown): symbol {
  key = name;
  return uponSource((source) => void readKey(access, source, name));
}

export function readingAll(access: number): symbol {
  return uponSource((source) => touchAll(access, source));
}

/** Starts a getter that may block. The pattern then delegates to `lastFetched()`, and goes on with `giving`. */
export function fetching(name: string): symbol {
  return uponSource((source) => void (fetched = (expecting(source, 'get ', name) as never)[name]));
}

export function lastFetched(): unknown {
  return fetched;
}

export function giving(value: unknown): symbol {
  return uponSource(() => value);
}
