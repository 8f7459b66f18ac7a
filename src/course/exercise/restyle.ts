// A solution as somebody else would have typed it. Checks that mark one of these down judge spelling.
import { declaredNames, isVariableUse } from '../syntax/names';
import { blocksIn, everyStatement, isBlock, isMember, statementsOf } from '../syntax/statements';
import { languageOf, listsIn, nest, tokensOf, type Item, type Language, type Token } from '../syntax/tree';
import type { Exercise } from './schema';

type Edit = [start: number, end: number, text: string];

function edited(source: string, edits: Edit[]): string {
  return edits
    .sort((a, b) => b[0] - a[0] || b[1] - a[1])
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), source);
}

function inDirective(source: string, at: number): boolean {
  return source
    .slice(source.lastIndexOf('\n', at) + 1)
    .trimStart()
    .startsWith('#');
}

/** Each call's arguments go on a line of their own. A program also loses its semicolons, and gains commas and other quotes. */
function reformatted(source: string, tokens: Token[], language: Language): string {
  const edits: Edit[] = [];
  const isProgram = language === 'typescript';
  for (const [items, group] of listsIn(nest(tokens))) {
    items.forEach((item, index) => {
      const { text, start, end } = item;
      const [before, after] = [items[index - 1], items[index + 1]];
      const isCall =
        text === '(' &&
        before?.kind === 'name' &&
        before.end === start &&
        !/^(if|for|while|switch|catch|return)$/.test(before.text);
      if (item.kind === 'group' && isCall && item.items.length > 0 && !inDirective(source, start)) {
        const last = item.items.at(-1)!;
        const takesComma = isProgram && last.text !== ',' && !item.items.some(({ text }) => text === '...');
        edits.push(
          [start + 1, start + 1, '\n'],
          [last.end, last.end, `${takesComma ? ',' : ''} // the last\n`],
        );
      }
      if (!isProgram) return;
      const isNeedless =
        text === ';' &&
        group?.text !== '(' &&
        !/^(for|while)$/.test(items[index - 2]?.text) &&
        (!after || (after.startsLine && after.kind === 'name'));
      if (isNeedless) edits.push([start, end, '']);
      if (/^'[^"\\]*'$/.test(text)) edits.push([start, end, `"${text.slice(1, -1)}"`]);
    });
  }
  return edited(source, edits);
}

/** The names that are also a keyword, a key or a member, or in HLSL are seen from outside a function. */
function fixedNames(tree: Item[], language: Language): Set<string> {
  const names = new Set(['type']);
  const fix = (items: Item[]): void => items.forEach(({ text }) => names.add(text));
  if (language === 'hlsl') fix(tree);
  for (const [items] of listsIn(tree)) {
    items.forEach((item, index) => {
      if (item.kind !== 'group' || item.text !== '{') return;
      if (
        /^(class|interface|struct|cbuffer)$/.test(
          items.slice(0, index).findLast(({ text }) => /^(class|interface|struct|cbuffer|;|\{)$/.test(text))
            ?.text ?? '',
        )
      ) {
        for (const [inner] of listsIn(item.items)) fix(inner);
      } else if (!isBlock(items, index))
        fix(item.items.filter((_, at) => at === 0 || [',', ';'].includes(item.items[at - 1].text)));
    });
  }
  return names;
}

function renamed(source: string, tokens: Token[], language: Language): string {
  const [declared, fixed] = [declaredNames(tokens, language), fixedNames(nest(tokens), language)];
  const uses = tokens.filter(
    ({ text }, index) => isVariableUse(tokens, index) && declared.has(text) && !fixed.has(text),
  );
  return edited(
    source,
    uses.map(({ start, end, text }) => [start, end, `my_${text}`]),
  );
}

function logging(source: string, tokens: Token[]): string {
  const edits = [...everyStatement(statementsOf(nest(tokens), 'typescript'), 'typescript')].flatMap(
    ({ statement, around }): Edit[] => {
      const outer = around.at(-1);
      const isBraced = !outer || [...blocksIn(outer.head)].length > 0 || source[outer.end - 1] === '}';
      const goesOn = /^\s*else\b/.test(source.slice(statement.end));
      return isBraced && !isMember({ statement, around }) && !goesOn && source[statement.end - 1] === ';'
        ? [[statement.end, statement.end, " console.log('here');"]]
        : [];
    },
  );
  return edited(source, edits);
}

export function restylingsOf({ kind, solution = '' }: Exercise): [name: string, answer: string][] {
  const language = languageOf({ kind });
  const tokens = tokensOf(solution, language);
  const all: [string, string][] = [
    ['reformatted', reformatted(solution, tokens, language)],
    ['renamed', kind === 'sync' || kind === 'shader' ? renamed(solution, tokens, language) : solution],
    ['with logging', kind === 'sync' ? logging(solution, tokens) : solution],
  ];
  return all.filter(([, answer]) => answer !== solution);
}
