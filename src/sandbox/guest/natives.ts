// Built-ins as they were before watched-built-ins.ts wrapped them: what the runtime does is no access of the program's.
export const { apply, construct, ownKeys, get, set } = Reflect;
export const { create, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, setPrototypeOf } = Object;
export const { assign, hasOwn, keys } = Object;
export const { isArray } = Array;
export const { isView } = ArrayBuffer;
export const setterOf = (Object.prototype as { __lookupSetter__(key: unknown): unknown }).__lookupSetter__;

export const TypedArray: Float64ArrayConstructor = getPrototypeOf(Float64Array);
export const copyInto = TypedArray.prototype.set;

function unwatched<Type extends { prototype: object }>(Base: Type): Type {
  const Own = class extends (Base as unknown as ObjectConstructor) {};
  Object.defineProperties(Own.prototype, Object.getOwnPropertyDescriptors(Base.prototype));
  return Own as unknown as Type;
}

export const OwnProxy = Proxy;
export const OwnMap = unwatched(Map);
export const OwnWeakMap = unwatched(WeakMap);

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}
