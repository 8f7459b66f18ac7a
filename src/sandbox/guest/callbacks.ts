// Twins for the built-ins that take a callback, so that the callback may block. They follow the specification
// step by step, since a callback, or another thread, may change the array in between.
import { concurrent, READ, readKey, touchAll, touchExtent } from './accesses';
import { Slot } from '../mailbox';
import { mailbox } from './host';
import { apply, construct, defineProperty, isArray } from './natives';
import { enter, giveTwin, isRun, type Callable, type Run, type Twin } from './twins';

type List = unknown[];
type Visitor = (result: unknown, item: unknown, index: number) => unknown;

const { slice } = Array.prototype;
const NONE = {};

/** The call's own site, which its callback's calls displace. */
const reads = (): number => 2 * mailbox[Slot.site];

function countOf(list: List): number {
  touchExtent(READ, list);
  return Math.min(Math.max(Math.trunc(+list.length) || 0, 0), Number.MAX_SAFE_INTEGER);
}

function put(list: object, index: number, value: unknown): void {
  if (list.constructor === Array) (list as List)[index] = value;
  else defineProperty(list, index, { value, writable: true, enumerable: true, configurable: true });
}

/** An array of the same class. */
function like(list: List, length: number): List {
  const Species = isArray(list)
    ? (list.constructor as ArrayConstructor | undefined)?.[Symbol.species]
    : Array;
  return new (Species ?? Array)(length);
}

/** Calls back for each item, until `stops` gives something other than undefined. */
function* visit(list: List, callback: Callable, self: unknown, stops: Visitor, holes = false): Run {
  const [access, twin] = [reads(), callback.__twin ?? callback];
  for (let index = 0, count = countOf(list); index < count; index++) {
    if (concurrent) readKey(access, list, index);
    if (!holes && !(index in list)) continue;
    const item = list[index];
    let result = (twin as Callable).call(self, item, index, list);
    if (isRun(result)) result = yield* result;
    const outcome = stops(result, item, index);
    if (outcome !== undefined) return outcome;
  }
  return NONE;
}

const ARRAY_TWINS: Record<string, (list: List, callback: Callable, rest: List) => Run> = {
  *forEach(list, callback, rest) {
    yield* visit(list, callback, rest[0], () => undefined);
  },
  *map(list, callback, rest) {
    const results = like(list, countOf(list));
    yield* visit(list, callback, rest[0], (result, _, index) => put(results, index, result));
    return results;
  },
  *flatMap(list, callback, rest) {
    const results = like(list, 0);
    let count = 0;
    yield* visit(list, callback, rest[0], (result) => {
      const items = isArray(result) ? result : [result];
      touchAll(READ, items);
      for (let index = 0; index < items.length; index++)
        if (index in items) put(results, count++, items[index]);
    });
    return results;
  },
  *filter(list, callback, rest) {
    const kept = like(list, 0);
    let count = 0;
    yield* visit(list, callback, rest[0], (result, item) => (result ? put(kept, count++, item) : undefined));
    return kept;
  },
  *find(list, callback, rest) {
    const found = yield* visit(
      list,
      callback,
      rest[0],
      (result, item) => (result ? [item] : undefined),
      true,
    );
    return (found as List)[0];
  },
  *findIndex(list, callback, rest) {
    const found = yield* visit(list, callback, rest[0], (result, _, at) => (result ? at : undefined), true);
    return found === NONE ? -1 : found;
  },
  *some(list, callback, rest) {
    return (yield* visit(list, callback, rest[0], (result) => (result ? true : undefined))) !== NONE;
  },
  *every(list, callback, rest) {
    return (yield* visit(list, callback, rest[0], (result) => (result ? undefined : true))) === NONE;
  },
  *reduce(list, callback, rest) {
    let total = rest.length > 0 ? rest[0] : NONE;
    const add = (item: unknown, index: unknown): unknown =>
      total === NONE ? item : enter(callback, undefined, [total, item, index, list]);
    yield* visit(list, add, undefined, (result) => void (total = result));
    if (total === NONE) throw new TypeError('Reduce of an empty array with no initial value.');
    return total;
  },
};

/** The built-in itself serves where the callback cannot block and no access needs watching one by one. */
function twinOfBuiltIn(builtIn: unknown, at: number, twin: (self: never, args: List) => Run): void {
  giveTwin(builtIn, function (this: never, ...args: List) {
    const callback = args[at] as Callable | undefined;
    const native = this == null || typeof callback !== 'function' || !(concurrent || callback.__twin);
    return native ? apply(builtIn as Twin, this, args) : twin(this, args);
  });
}

function* from(Type: ArrayConstructor, args: List): Run {
  const [items, callback, self] = [args[0] as List, args[1], args[2]];
  const iterable = items[Symbol.iterator] != null;
  const count = iterable ? 0 : countOf(items);
  const constructs = typeof Type === 'function' && Type.prototype !== undefined;
  const list: List = construct(constructs ? Type : Array, iterable ? [] : [count]);
  const access = reads();
  let index = 0;
  function* add(item: unknown): Run<void> {
    const result = enter(callback, self, [item, index]);
    put(list, index, isRun(result) ? yield* result : result);
    index++;
  }
  if (iterable) for (const item of items) yield* add(item);
  while (index < count) yield* add((readKey(access, items, index), items[index]));
  list.length = index;
  return list;
}

function* forEachEntry(collection: Map<unknown, unknown>, args: List): Run<void> {
  for (const entry of collection.entries()) {
    const result = enter(args[0], args[1], [entry[1], entry[0], collection]);
    if (isRun(result)) yield* result;
  }
}

export function giveBuiltInsTwins(): void {
  for (const [name, twin] of Object.entries(ARRAY_TWINS)) {
    twinOfBuiltIn(Array.prototype[name as keyof []], 0, (list, args) =>
      twin(Object(list), args[0] as Callable, apply(slice, args, [1])),
    );
  }
  twinOfBuiltIn(Array.from, 1, from);
  for (const { prototype } of [Map, Set]) twinOfBuiltIn(prototype.forEach, 0, forEachEntry);

  const { call, bind, apply: applyList } = Function.prototype;
  giveTwin(call, function (this: Callable, self: unknown, ...args: List) {
    return enter(this, self, args);
  });
  giveTwin(applyList, function (this: Callable, self: unknown, args?: List) {
    touchAll(READ, args);
    return enter(this, self, args ?? []);
  });
  defineProperty(Function.prototype, 'bind', {
    value: {
      bind(this: Callable, _: unknown) {
        // eslint-disable-next-line prefer-rest-params -- `bind.length` is 1
        const args = arguments;
        const bound = apply(bind, this, args);
        return this.__twin ? giveTwin(bound, apply(bind, this.__twin, args)) : bound;
      },
    }.bind,
  });
}
