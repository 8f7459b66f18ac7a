// Compares the numbers that two shaders give.
import { formatNumber } from '../exercise/titles';

interface Tolerances {
  tolerance: number;
  floor: number;
}

/** The first index of each vector of `size` in which a component is off. A vector's largest component sets its scale. */
export function wrongVectors(
  actual: number[],
  expected: number[],
  size: number,
  { tolerance, floor }: Tolerances,
): number[] {
  const wrong: number[] = [];
  for (let start = 0; start < expected.length; start += size) {
    const wanted = expected.slice(start, start + size);
    const allowed = tolerance * Math.max(floor, ...wanted.map(Math.abs));
    if (!wanted.every((value, index) => Math.abs(actual[start + index] - value) <= allowed))
      wrong.push(start);
  }
  return wrong;
}

export function printed(values: number[], start: number, size: number): string[] {
  return values.slice(start, start + size).map(formatNumber);
}
