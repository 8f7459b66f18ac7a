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

/** How often each is declared, as a variable, a parameter or a function. Those of a pattern for an object are left out, since they are also keys. */
export function declaredNames(tokens: Token[], language: Language): Map<string, number> {
  const names = new Map<string, number>();
  const add = (name: string): unknown => names.set(name, (names.get(name) ?? 0) + 1);
  for (const [items] of listsIn(nest(tokens))) {
    items.forEach((item, index) => {
      if (item.kind === 'name' && isDeclared(items, index, language)) add(item.text);
      if (item.kind !== 'group' || language === 'hlsl') return;
      const isParameters =
        item.text === '(' && (items[index - 2]?.text === 'function' || items[index + 1]?.text === '=>');
      if (!isParameters && !(item.text === '[' && DECLARES.includes(items[index - 1]?.text))) return;
      item.items.forEach(({ kind, text }, at) => {
        if (kind === 'name' && (at === 0 || item.items[at - 1].text === ',')) add(text);
      });
    });
  }
  return names;
}
