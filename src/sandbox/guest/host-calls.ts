// The functions and objects that stand for the host's, inside the sandbox.

/** Nothing, a plain number, JSON, or JSON followed by the buffers that it refers to. */
type Reply = undefined | number | string | [string, ...ArrayBuffer[]];
type Twin = (this: unknown, ...args: never[]) => Generator<undefined, unknown, Reply>;

interface Callable {
  (this: unknown, ...args: unknown[]): unknown;
  /** The same function as a generator, for callers that can be suspended. */
  __twin?: Twin;
  __buffered?: number;
}

declare const host: {
  /** Makes the calls in the outbox and answers the last. */
  flush(outbox: ArrayBuffer): Reply;
  tooManyCalls(): void;
};

const VIEWS = { Uint8Array, Uint16Array, Uint32Array, Float32Array };
const prototypes = new Map<string, object>();

/** Above zero inside a constructor, an accessor or a built-in's callback, which cannot be suspended. */
let nativeDepth = 0;

function createHandle(handle: number, kind: string): Handle {
  if (!prototypes.has(kind)) prototypes.set(kind, Object.freeze(methodsOf(kind)));
  return Object.assign(Object.create(prototypes.get(kind)!), { __handle: handle, __kind: kind });
}

function receive(reply: Reply): unknown {
  clock = undefined;
  if (reply === undefined || typeof reply === 'number') return reply;
  const [json, ...buffers] = typeof reply === 'string' ? [reply] : reply;
  const revive = (
    _: string,
    value: { $handle?: number; $view?: keyof typeof VIEWS; kind: string; index: number },
  ): unknown => {
    if (value?.$handle) return createHandle(value.$handle, value.kind);
    return value?.$view ? new VIEWS[value.$view](buffers[value.index]) : value;
  };
  const {
    value,
    error,
    handle,
    kind,
    clock: sent,
  } = json.includes('"$') ? JSON.parse(json, revive) : JSON.parse(json);
  clock = sent;
  if (error) throw Object.assign(new Error(error.message), error);
  return handle ? createHandle(handle, kind) : value;
}

function callNow(call: number, target: unknown, args: unknown[]): unknown {
  send(call, target, args);
  return receive(host.flush(takeOutbox()));
}

function hostFunction(kind: string, name: string): Callable {
  const [call, mode] = setup.calls[kind][name];
  const method: Callable = function (...args) {
    if (mode === 'buffered') return send(call, this, args);
    if (mode !== 'constant') return callNow(call, this, args);
    return ((this as Record<string, unknown>)[`__${name}`] ??= callNow(call, this, args));
  };
  if (mode === 'buffered') method.__buffered = call;
  if (mode === 'scheduled') {
    method.__twin = function* (...args) {
      if (nativeDepth > 0) return callNow(call, this, args);
      send(call, this, args);
      return receive(yield undefined);
    };
  }
  return Object.freeze(method) as Callable;
}

function methodsOf(kind: string): Record<string, Callable> {
  const methods = Object.fromEntries(
    Object.keys(setup.calls[kind]).map((name) => [name, hostFunction(kind, name)]),
  );
  return kind === 'ConditionVariable' ? { ...methods, wait: __fn(waitOnCondition as Twin) } : methods;
}

/** The sandbox's own calls, which programs do not see. */
const internal = methodsOf('internal');
