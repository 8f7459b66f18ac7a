// Tells a declaration of C++ from an expression, by its shape alone.
import type { Item } from './tree';

const STARTS_NO_TYPE = /^(return|new|delete|throw|if|else|do|case|goto|namespace|operator|sizeof|co_\w+)$/;
const BUILT_IN = /^(auto|void|bool|char|short|int|long|unsigned|float|double|const)$/;
const ANGLES = new Map(Object.entries({ '<': 1, '>': -1, '>>': -2 }));

/** Where the name stands that `items` begin by declaring, as `n` does in `const std::atomic<int>& n = m`. Else -1. */
export function declaratorIn(items: Item[]): number {
  let [at, words, depth] = [0, 0, 0];
  for (; at < items.length; at++) {
    const { kind, text } = items[at];
    if (depth > 0 || text === '<') depth += ANGLES.get(text) ?? 0;
    else if (STARTS_NO_TYPE.test(text)) return -1;
    else if (kind === 'name') words += Number(items[at - 1]?.text !== '::');
    else if (text !== '::' && !(words > 0 && /^(\*|&&?)$/.test(text))) break;
  }
  const name = items[at - 1];
  return words > 1 && depth === 0 && name.kind === 'name' && !BUILT_IN.test(name.text) ? at - 1 : -1;
}
