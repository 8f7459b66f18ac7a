import { Tag } from './memory';
import type { Process } from './process';

/** The whole numbers that a thread has lately assigned and that still exist. An array's elements are listed together. */
export function variablesOf({ exports, memory, source, state }: Process, id: number): Record<string, string> {
  const { record, frames, stackPointer } = state.threads[id];
  const found = new Map<string, Map<number, number | bigint>>();
  for (let index = 0, entry; (entry = exports.variable(record, index)); index++) {
    const [at, size, site] = [0, 4, 8].map((field) => memory.word(entry + field));
    const { text, isCall } = source.site(site);
    if (isCall || memory.tag(at) !== Tag.ordinary || (at >= frames && at < stackPointer)) continue;
    const { view } = memory;
    const value =
      size === 8 ? view.getBigInt64(at, true) : size === 4 ? view.getInt32(at, true) : view.getUint8(at);
    const name = text.replace(/\[[^\]]*\]/g, '[]');
    // Two variables of one name are in different scopes, and the later hides the earlier.
    found.set(name, new Map(name.includes('[') ? found.get(name) : []).set(at, value));
  }
  const printed = (values: Map<number, unknown>): string =>
    [...values]
      .sort(([one], [other]) => one - other)
      .map(([, value]) => value)
      .join(', ');
  return Object.fromEntries(Array.from(found, ([name, values]) => [name, printed(values)]));
}
