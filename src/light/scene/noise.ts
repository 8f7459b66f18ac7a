// Patterns that repeat across the unit square, so that a texture made of them tiles.
import { lerp } from '../vectors';

/** A number from 0 to 1 for a cell of a grid that repeats every `period` cells. */
export function hash(x: number, y: number, period: number, seed = 0): number {
  let bits = Math.imul((x + period) % period, 0x1f123bb5) ^ Math.imul((y + period) % period, 0x5f356495);
  bits = Math.imul(bits + Math.imul(seed + 1, 0x2c9277b5), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x45d9f3b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function noise(u: number, v: number, period: number, seed = 0): number {
  const x = Math.floor(u * period);
  const y = Math.floor(v * period);
  const s = u * period - x;
  const t = v * period - y;
  const across = s * s * (3 - 2 * s);
  const top = lerp(hash(x, y, period, seed), hash(x + 1, y, period, seed), across);
  const bottom = lerp(hash(x, y + 1, period, seed), hash(x + 1, y + 1, period, seed), across);
  return lerp(top, bottom, t * t * (3 - 2 * t));
}

/** Three octaves of noise. */
export function clouds(u: number, v: number, period: number, seed = 0): number {
  return (
    (4 * noise(u, v, period, seed) + 2 * noise(u, v, 2 * period, seed) + noise(u, v, 4 * period, seed)) / 7
  );
}

export interface Patch {
  /** Distances to the patch's centre and to its border, in cells. */
  centre: number;
  border: number;
  /** A number from 0 to 1 that the whole patch shares. */
  shade: number;
}

/** Cuts the square into `period` by `period` patches, each the places nearest to one scattered point. */
export function patchwork(period: number, seed: number): (u: number, v: number) => Patch {
  const jitter = Float64Array.from({ length: 2 * period ** 2 }, (_, index) => hash(index, 0, 1e6, seed));
  return (u, v) => {
    const column = Math.floor(u * period);
    const row = Math.floor(v * period);
    let nearest = Infinity;
    let second = Infinity;
    let owner = 0;
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        const index = 2 * (((y + 2 * period) % period) * period + ((x + 2 * period) % period));
        const dx = x + 0.1 + 0.8 * jitter[index] - u * period;
        const dy = y + 0.1 + 0.8 * jitter[index + 1] - v * period;
        const squared = dx * dx + dy * dy;
        second = Math.min(second, Math.max(nearest, squared));
        if (squared < nearest) owner = index;
        nearest = Math.min(nearest, squared);
      }
    }
    const centre = Math.sqrt(nearest);
    return { centre, border: (Math.sqrt(second) - centre) / 2, shade: (jitter[owner] * 97) % 1 };
  };
}
