// The variables that a text declares, and where it uses a name as one.
import { listsIn, nest, type Item, type Language, type Token } from './tree';

const DECLARES = ['const', 'let', 'var'];
const HLSL_TYPE = /^(bool|u?int|float|half|double)(\d(x\d)?)?$/;

export function isVariableUse(tokens: Token[], index: number): boolean {
  return tokens[index].kind === 'name' && !['.', '?.'].includes(tokens[index - 1]?.text);
}

function isDeclared(items: Item[], index: number, language: Language): boolean {
  const before = items[index - 1]?.text;
  return language === 'hlsl' ? HLSL_TYPE.test(before) : DECLARES.includes(before) || before === 'function';
}

/** Of variables, parameters and functions. Those of a pattern for an object are left out, since they are also keys. */
export function declaredNames(tokens: Token[], language: Language): Set<string> {
  const names = new Set<string>();
  for (const [items] of listsIn(nest(tokens))) {
    items.forEach((item, index) => {
      if (item.kind === 'name' && isDeclared(items, index, language)) names.add(item.text);
      if (item.kind !== 'group' || language === 'hlsl') return;
      const isParameters =
        item.text === '(' && (items[index - 2]?.text === 'function' || items[index + 1]?.text === '=>');
      if (!isParameters && !(item.text === '[' && DECLARES.includes(items[index - 1]?.text))) return;
      item.items.forEach(({ kind, text }, at) => {
        if (kind === 'name' && (at === 0 || item.items[at - 1].text === ',')) names.add(text);
      });
    });
  }
  return names;
}
