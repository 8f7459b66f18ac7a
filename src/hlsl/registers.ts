import type { Variable } from './ir';
import { elementCount } from './types';

/** The room that an unbounded array is taken to fill. */
const UNBOUNDED = 1 << 20;

/**
 * The first register of each resource. One without a `register` gets the lowest run that is free.
 * D3D numbers only what an entry point uses, so two stages of one file may disagree.
 */
export function numberRegisters(resources: Variable[]): Map<Variable, number> {
  const numbers = new Map(resources.map((variable) => [variable, variable.register!.index]));
  const isGlobals = ({ name }: Variable): number => Number(name.text === '$Globals');
  for (const variable of resources.toSorted((a, b) => isGlobals(b) - isGlobals(a))) {
    const { registerClass, index: written, space } = variable.register!;
    if (written >= 0) continue;
    const taken = [...numbers]
      .filter(
        ([{ register }, start]) =>
          start >= 0 && register!.registerClass === registerClass && register!.space === space,
      )
      .sort(([, a], [, b]) => a - b);
    let index = 0;
    for (const [{ type }, start] of taken) {
      if (start < index + elementCount(variable.type))
        index = Math.max(index, start + Math.min(elementCount(type), UNBOUNDED));
    }
    numbers.set(variable, index);
  }
  return numbers;
}
