export type Vector = [number, number, number];

export const UP: Vector = [0, 0, 1];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scale = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const normalize = (a: Vector): Vector => scale(a, 1 / Math.sqrt(dot(a, a)));

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const clamp = (x: number, least = 0, most = 1): number => Math.min(Math.max(x, least), most);
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

export function mix(a: Vector, b: Vector, t: number): Vector {
  return [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];
}

export function smoothstep(from: number, to: number, x: number): number {
  const t = clamp((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** The unit vector at `polar` radians from UP, and `azimuth` radians round from x. */
export function direction(polar: number, azimuth = 0): Vector {
  return [Math.sin(polar) * Math.cos(azimuth), Math.sin(polar) * Math.sin(azimuth), Math.cos(polar)];
}

/** `v` mirrored in the unit vector `axis`. */
export function mirror(v: Vector, axis: Vector): Vector {
  return add(scale(axis, 2 * dot(v, axis)), scale(v, -1));
}

/** `count` numbers from `from` to `to`, both included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => lerp(from, to, index / (count - 1)));
}
