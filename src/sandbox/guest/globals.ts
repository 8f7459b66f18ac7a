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

/** A frozen prototype would stop a program from setting `error.name` or `object.toString` on its own objects. */
function allowOverrides(prototype: object): void {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!writable) continue;
    freezeAll(value);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(own) {
        Object.defineProperty(this, key, {
          value: own,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
}

const frozen = new Set<unknown>();
const overridable = [Object, Error, TypeError, RangeError].map(({ prototype }) => prototype);

function freezeAll(value: unknown): void {
  if (Object(value) !== value || frozen.has(value)) return;
  frozen.add(value);
  if (overridable.includes(value as object)) allowOverrides(value as object);
  Object.freeze(value);
  freezeAll(Object.getPrototypeOf(value));
  for (const key of Reflect.ownKeys(value as object))
    freezeAll(Object.getOwnPropertyDescriptor(value, key)!.value);
}

for (const name of ['eval', 'Promise', 'WeakRef', 'FinalizationRegistry'])
  Reflect.deleteProperty(globalThis, name);
[globalThis, GeneratorFunction, [].values(), new Map().values(), new Set().values()].forEach(freezeAll);

const runtime = {
  __twin,
  __fn,
  __methods,
  __finish,
  __call,
  __method,
  __at,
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
function begin(library: Module, program: Module, device: Reply, knownKeys: number): void {
  seed = FIRST_SEED;
  nativeDepth = 0;
  resetOutbox(knownKeys);
  resetRaces();
  const names = { ...runtime, device: receive(device) };
  const helpers: object = library({ ...names, isWatched: internal.watched });
  threads = [{ run: program({ ...names, ...helpers }), line: 1 }];
}

const exported = { begin, resume, variablesOf, runtimeNames: () => Object.keys(runtime).join() };
