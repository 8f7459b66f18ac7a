// The variables that a text declares, and where it uses a name as one.
import { declaratorIn } from './declarators';
import { everyStatement, statementsOf } from './statements';
import { listsIn, nest, type Item, type Language, type Token } from './tree';

const DECLARES = ['const', 'let', 'var'];
const LONGEST_PARAMETER = 40;
const HLSL_TYPE = /^(bool|u?int|float|half|double)(\d(x\d)?)?$/;

/** What puts a member's name after it. */
export const SELECTORS = ['.', '?.', '->', '::'];

export function isVariableUse(tokens: Token[], index: number): boolean {
  return tokens[index].kind === 'name' && !SELECTORS.includes(tokens[index - 1]?.text);
}

function isDeclared(items: Item[], index: number, language: Language): boolean {
  const before = items[index - 1]?.text;
  return language === 'hlsl' ? HLSL_TYPE.test(before) : DECLARES.includes(before) || before === 'function';
}

/** Each runs on into the next, since a comma may also lie within a type. */
function parametersIn(items: Item[]): Item[][] {
  return [...items.keys()]
    .filter((at) => at === 0 || items[at - 1].text === ',')
    .map((at) => items.slice(at, at + LONGEST_PARAMETER));
}

/** All that may be a declaration: statements, parameters and the start of a `for`. */
function* cppDeclarations(tree: Item[]): Generator<Item[]> {
  for (const { statement } of everyStatement(statementsOf(tree, 'cpp'), 'cpp')) yield statement.head;
  for (const [items] of listsIn(tree)) {
    for (const [index, item] of items.entries()) {
      if (item.kind !== 'group' || item.text !== '(') continue;
      const [before = '', after = ''] = [items[index - 1]?.text, items[index + 1]?.text];
      if (before === 'for') yield item.items;
      else if (/^(\{|const|->)$/.test(after) && !/^(if|while|switch)$/.test(before))
        yield* parametersIn(item.items);
    }
  }
}

/** How often each is declared, as a variable, a parameter or a function. Those of a pattern for an object are left out, since they are also keys. */
export function declaredNames(tokens: Token[], language: Language): Map<string, number> {
  const names = new Map<string, number>();
  const add = (name: string): unknown => names.set(name, (names.get(name) ?? 0) + 1);
  if (language === 'cpp') {
    for (const items of cppDeclarations(nest(tokens))) {
      const name = items[declaratorIn(items)];
      if (name) add(name.text);
    }
    return names;
  }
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
