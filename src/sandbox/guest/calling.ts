// What the transform turns calls into.

/** Returned in place of a result: the caller must delegate to `run`. */
const __twin = { run: undefined as unknown as ReturnType<Twin> };
const GeneratorFunction = Object.getPrototypeOf(function* () {});
const { apply } = Reflect;

// Programs may not write generators, so any generator function is the transform's, and its own twin.
Object.defineProperty(GeneratorFunction, '__twin', {
  get() {
    return this;
  },
});

function runToEnd(run: ReturnType<Twin>): unknown {
  nativeDepth++;
  try {
    return run.next().value;
  } finally {
    nativeDepth--;
  }
}

function __fn(twin: Twin): Callable {
  const plain: Callable = function (...args) {
    return runToEnd(apply(twin, this, args));
  };
  plain.__twin = twin;
  return twin.name ? Object.defineProperty(plain, 'name', { value: twin.name }) : plain;
}

function __methods(type: { prototype: object }): void {
  for (const owner of [type, type.prototype]) {
    for (const key of Reflect.ownKeys(owner)) {
      const { value } = Object.getOwnPropertyDescriptor(owner, key)!;
      if (typeof value === 'function' && value.__twin === value)
        Object.defineProperty(owner, key, { value: __fn(value) });
    }
  }
}

function __finish(result: unknown): unknown {
  return result === __twin ? runToEnd(__twin.run) : result;
}

function dispatch(callee: Callable, self: unknown, args: unknown[]): unknown {
  const twin = callee.__twin;
  if (twin === undefined) return apply(callee, self, args);
  __twin.run = apply(twin, self, args);
  return __twin;
}

function* invoke(callee: unknown, self: unknown, args: unknown[]): ReturnType<Twin> {
  const result = __call(0, callee as Callable, self, ...args);
  return result === __twin ? yield* __twin.run : result;
}

function __call(at: number, callee: Callable, self: unknown, ...args: unknown[]): unknown {
  if (at) line = at;
  if (typeof callee !== 'function')
    throw new TypeError(`This calls ${printed(callee)}, which is not a function.`);
  return dispatch(callee, self, args);
}

function noSuchMethod(self: unknown, key: string): TypeError {
  if (self === undefined || self === null) return new TypeError(`Cannot call ${key} on ${self}.`);
  const kind = (self as Handle).__kind;
  if (!kind) return new TypeError(`${printed(self)} has no method ${key}.`);
  const near = Object.keys(setup.calls[kind]).find((name) => name.toLowerCase().includes(key.toLowerCase()));
  return new TypeError(`${kind} has no method ${key} in this model.${near ? ` Did you mean ${near}?` : ''}`);
}

function __method(at: number, self: Record<string, Callable>, key: string, ...args: unknown[]): unknown {
  if (at) line = at;
  const callee = self?.[key];
  if (typeof callee !== 'function') throw noSuchMethod(self, String(key));
  const buffered = callee.__buffered;
  return buffered === undefined ? dispatch(callee, self, args) : send(buffered, self, args);
}

function __at(at: number): void {
  if (at) line = at;
}

function __new(at: number, type: new (...args: unknown[]) => unknown, ...args: unknown[]): unknown {
  if (at) line = at;
  return new type(...args);
}

const MAX_NAMED_ITEMS = 64;

function offerName(name: string, value: unknown, depth: number): void {
  const handle = value as Handle;
  if (typeof value !== 'object' || value === null || handle.__named) return;
  if (handle.__handle) {
    handle.__named = true;
    internal.name(value, name);
  } else if (depth > 0 && Array.isArray(value)) {
    if (value.length <= MAX_NAMED_ITEMS)
      value.forEach((item, i) => offerName(`${name}[${i}]`, item, depth - 1));
  } else if (depth > 0 && Object.getPrototypeOf(value) === Object.prototype) {
    for (const key of Object.keys(value).slice(0, MAX_NAMED_ITEMS)) {
      offerName(`${name}.${key}`, Object.getOwnPropertyDescriptor(value, key)!.value, depth - 1);
    }
  }
}

function __name(name: string, value: unknown): unknown {
  if (typeof value === 'object') offerName(name, value, 3);
  return value;
}
