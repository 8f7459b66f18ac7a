// Gives the program its globals, then freezes the realm, so that one run can leave nothing for the next.

const FIRST_SEED = 0x2f6e2b1;
let seed = FIRST_SEED;

Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

function log(...values: unknown[]): void {
  internal.log(values.map((value) => (typeof value === 'string' ? value : printed(value))).join(' '));
}

function now(): unknown {
  return internal.now();
}

function assert(condition: unknown, message = 'An assertion failed.'): void {
  if (condition) return;
  internal.fail(String(message));
  throw Object.assign(new Error(message), { reported: true });
}

function output(name: string, value: unknown): void {
  const plain = (_: string, inner: unknown): unknown =>
    ArrayBuffer.isView(inner) ? Array.from(inner as Uint8Array) : inner;
  internal.output(String(name), JSON.stringify(value ?? null, plain));
}

Object.assign(globalThis, setup.constants, methodsOf('globals'), {
  Thread,
  Mutex,
  ConditionVariable,
  Atomic,
  assert,
  output,
  console: { log, info: log, warn: log, error: log },
  Date: { now },
  performance: { now },
});

function freezeAll(value: unknown, seen: Set<unknown>): void {
  if (Object(value) !== value || seen.has(value)) return;
  seen.add(value);
  // With these frozen, a program's own error class could not set `this.name`.
  if (value !== Error.prototype && !(value instanceof Error)) Object.freeze(value);
  for (const key of Reflect.ownKeys(value as object)) {
    const inner = Object.getOwnPropertyDescriptor(value, key)!.value;
    if (value === globalThis || key === 'prototype') freezeAll(inner, seen);
  }
}

for (const name of ['eval', 'Promise', 'WeakRef', 'FinalizationRegistry'])
  Reflect.deleteProperty(globalThis, name);
const frozen = new Set<unknown>();
for (const root of [
  globalThis,
  GeneratorFunction,
  Object.getPrototypeOf(Uint8Array),
  Object.getPrototypeOf([].values()),
]) {
  freezeAll(root, frozen);
}

const runtime = {
  __twin,
  __fn,
  __methods,
  __finish,
  __call,
  __method,
  __new,
  __name,
  __seen,
  __variable,
  __property,
  __key,
  __store,
  __collection,
  __pause,
};

type Module = (names: object) => never;

/** Forgets the last run and readies the main thread of a new one. */
function begin(library: Module, program: Module, device: Reply): void {
  seed = FIRST_SEED;
  nativeDepth = 0;
  resetOutbox();
  resetRaces();
  const names = { ...runtime, device: receive(device) };
  const helpers: object = library({ ...names, isWatched: internal.watched });
  threads = [{ run: program({ ...names, ...helpers }), line: 1 }];
}

const exported = { begin, resume, variablesOf, runtimeNames: () => Object.keys(runtime).join() };
