// A function that may block has a twin, which rewritten code calls in its place. A twin returns either its result
// or a run: a generator for the caller to delegate to. Programs may not write generators, so none is mistaken.
import { apply, defineProperty, getPrototypeOf } from './natives';

export type Run<Result = unknown> = Generator<undefined, Result, void> & { __run?: true };
export type Twin = (this: never, ...args: never[]) => unknown;

export interface Callable {
  (this: unknown, ...args: unknown[]): unknown;
  __twin?: Twin;
}

export const GeneratorFunction = getPrototypeOf(function* () {});
defineProperty(GeneratorFunction.prototype, '__run', { value: true });

/** Above zero below a caller that cannot be suspended, such as a built-in that calls back. */
export let nativeDepth = 0;

export function isRun(result: unknown): result is Run {
  return (result as Run | undefined)?.__run === true;
}

/** Runs a twin's result to its end, for a caller that cannot be suspended. */
export function finish(result: unknown): unknown {
  if (!isRun(result)) return result;
  nativeDepth++;
  try {
    return result.next().value;
  } finally {
    nativeDepth--;
  }
}

export function* awaited(result: unknown): Run {
  return isRun(result) ? yield* result : result;
}

/** Calls as rewritten code does. */
export function enter(callee: unknown, self: unknown, args: ArrayLike<unknown>): unknown {
  return apply((callee as Callable).__twin ?? (callee as Callable), self, args);
}

export function giveTwin<F>(plain: F, twin: Twin): F {
  return defineProperty(plain, '__twin', { value: twin });
}

export function resemble<F>(plain: F, name: string, length: number): F {
  if (length > 0) defineProperty(plain, 'length', { value: length });
  return defineProperty(plain, 'name', { value: name });
}

/** The function that a program sees for one that it wrote with `function`. */
export function asFunction(twin: Twin, name = twin.name): Callable {
  const plain = function (this: unknown, ...args: unknown[]): unknown {
    return finish(apply(twin, this, args));
  };
  return giveTwin(resemble(plain, name, twin.length), twin);
}

/** The same for a method or an arrow, which `new` refuses. */
export function asMethod(twin: Twin, name = twin.name): Callable {
  const { plain } = {
    plain(this: unknown, ...args: unknown[]): unknown {
      return finish(apply(twin, this, args));
    },
  };
  return giveTwin(resemble(plain, name, twin.length), twin);
}

export function isGenerator(value: unknown): value is Twin & { __plain?: Callable } {
  return typeof value === 'function' && getPrototypeOf(value) === GeneratorFunction;
}
