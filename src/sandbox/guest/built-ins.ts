// Twins for the built-ins that take a callback, so that the callback may block.

type Run = ReturnType<Twin>;

function giveTwin(builtIn: unknown, twin: (this: never, ...args: never[]) => Run): void {
  Object.defineProperty(builtIn, '__twin', { value: twin });
}

/** Calls back for each item until `stopsAt` accepts a result. Gives that item's index, or -1. */
function* visit(
  list: unknown[],
  callback: unknown,
  self: unknown,
  stopsAt: (result: unknown, index: number) => unknown,
  holes = false,
): Generator<undefined, number, Reply> {
  for (let index = 0, length = list.length; index < length; index++) {
    if (!holes && !(index in list)) continue;
    if (stopsAt(yield* invoke(callback, self, [list[index], index, list]), index)) return index;
  }
  return -1;
}

function* mapped(this: unknown[], callback: unknown, self?: unknown): Generator<undefined, unknown[], Reply> {
  const results = new Array(this.length);
  yield* visit(this, callback, self, (result, index) => void (results[index] = result));
  return results;
}

const arrayTwins: Record<string, (this: unknown[], callback: unknown, ...rest: unknown[]) => Run> = {
  map: mapped,
  *flatMap(callback, self) {
    return (yield* mapped.call(this, callback, self)).flat();
  },
  *forEach(callback, self) {
    yield* visit(this, callback, self, () => false);
  },
  *filter(callback, self) {
    const kept: unknown[] = [];
    yield* visit(this, callback, self, (result, index) => void (result && kept.push(this[index])));
    return kept;
  },
  *findIndex(callback, self) {
    return yield* visit(this, callback, self, Boolean, true);
  },
  *find(callback, self) {
    return this[yield* visit(this, callback, self, Boolean, true)];
  },
  *some(callback, self) {
    return (yield* visit(this, callback, self, Boolean)) >= 0;
  },
  *every(callback, self) {
    return (yield* visit(this, callback, self, (result) => !result)) < 0;
  },
  *reduce(callback, ...total) {
    for (let index = 0, length = this.length; index < length; index++) {
      if (!(index in this)) continue;
      total[0] =
        total.length === 0
          ? this[index]
          : yield* invoke(callback, undefined, [total[0], this[index], index, this]);
    }
    if (total.length === 0) throw new TypeError('Reduce of an empty array with no initial value.');
    return total[0];
  },
};
for (const [name, twin] of Object.entries(arrayTwins)) giveTwin(Array.prototype[name as keyof []], twin);

giveTwin(Array.from, function* (items: Iterable<unknown>, callback?: unknown, self?: unknown) {
  const list = Array.from(items);
  for (let index = 0; callback !== undefined && index < list.length; index++) {
    list[index] = yield* invoke(callback, self, [list[index], index]);
  }
  return list;
});

for (const { prototype } of [Map, Set]) {
  giveTwin(prototype.forEach, function* (this: Map<unknown, unknown>, callback: unknown, self?: unknown) {
    for (const [key, value] of this.entries()) yield* invoke(callback, self, [value, key, this]);
  });
}

giveTwin(Function.prototype.call, function (this: Callable, self: unknown, ...args: unknown[]) {
  return invoke(this, self, args);
});
giveTwin(Function.prototype.apply, function (this: Callable, self: unknown, args?: ArrayLike<unknown>) {
  return invoke(this, self, Array.from(args ?? []));
});
Object.defineProperty(Function.prototype, 'bind', {
  value: ((bind) =>
    function (this: Callable, ...args: unknown[]) {
      const twin = this.__twin;
      return twin && twin !== (this as unknown) ? __fn(apply(bind, twin, args)) : apply(bind, this, args);
    })(Function.prototype.bind),
});
