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
  const banks = new Map<string, Variable[]>();
  for (const variable of resources) {
    const key = variable.register!.registerClass + variable.register!.space;
    if (!banks.has(key)) banks.set(key, []);
    banks.get(key)!.push(variable);
  }
  for (const bank of banks.values()) {
    const taken = bank.filter((variable) => numbers.get(variable)! >= 0);
    taken.sort((a, b) => numbers.get(a)! - numbers.get(b)!);
    for (const variable of bank.toSorted((a, b) => isGlobals(b) - isGlobals(a))) {
      if (numbers.get(variable)! >= 0) continue;
      let [index, place] = [0, 0];
      for (; place < taken.length; place++) {
        const start = numbers.get(taken[place])!;
        if (start >= index + elementCount(variable.type)) break;
        index = Math.max(index, start + Math.min(elementCount(taken[place].type), UNBOUNDED));
      }
      taken.splice(place, 0, variable);
      numbers.set(variable, index);
    }
  }
  return numbers;
}
