// Freezes all that a program can reach as it starts, so that it cannot change how the runtime watches it.

const OVERRIDABLE = [Object, Error, TypeError, RangeError, SyntaxError, ReferenceError].map(
  ({ prototype }) => prototype,
);

/** A frozen prototype would stop a program from setting `error.name` or `object.toString` on its own objects. */
function allowOverrides(prototype: object): void {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!writable) continue;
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

export function freezeAll(roots: unknown[]): void {
  const reached = new Set(roots);
  // The loop also visits what it adds.
  for (const value of reached) {
    if (Object(value) !== value) continue;
    reached.add(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const member = Object.getOwnPropertyDescriptor(value, key)!;
      reached.add(member.value).add(member.get).add(member.set);
    }
    if (OVERRIDABLE.includes(value as object)) allowOverrides(value as object);
    Object.freeze(value);
  }
}
