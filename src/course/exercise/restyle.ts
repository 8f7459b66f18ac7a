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

/** Each call's arguments go on a line of their own. TypeScript also loses its semicolons, and gains commas and other quotes. */
function reformatted(source: string, tokens: Token[], language: Language): string {
  const edits: Edit[] = [];
  const isTypeScript = language === 'typescript';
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
        const takesComma =
          isTypeScript && last.text !== ',' && !item.items.some(({ text }) => text === '...');
        edits.push(
          [start + 1, start + 1, '\n'],
          [last.end, last.end, `${takesComma ? ',' : ''} // the last\n`],
        );
      }
      if (!isTypeScript) return;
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

/** The names that are also a keyword, a key or a member, or in C++ and HLSL are seen from outside a function. */
function fixedNames(tree: Item[], language: Language): Set<string> {
  const names = new Set(['type']);
  const fix = (items: Item[]): void => items.forEach(({ text }) => names.add(text));
  if (language !== 'typescript') fix(tree);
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
      } else if (language !== 'cpp' && !isBlock(items, index, language))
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

function logging(source: string, tokens: Token[], language: Language): string {
  const log = language === 'cpp' ? ' printf("here\\n");' : " console.log('here');";
  const edits = [...everyStatement(statementsOf(nest(tokens), language), language)].flatMap(
    ({ statement, around }): Edit[] => {
      const outer = around.at(-1);
      const isBraced =
        !outer || [...blocksIn(outer.head, language)].length > 0 || source[outer.end - 1] === '}';
      const goesOn = /^\s*else\b/.test(source.slice(statement.end));
      return isBraced &&
        !isMember({ statement, around }, language) &&
        !goesOn &&
        source[statement.end - 1] === ';'
        ? [[statement.end, statement.end, log]]
        : [];
    },
  );
  return edited(source, edits);
}

export function restylingsOf({ kind, cpp, solution = '' }: Exercise): [name: string, answer: string][] {
  const language = languageOf({ kind, cpp });
  const restyled = (...styles: (typeof renamed)[]): string =>
    styles.reduce((source, style) => style(source, tokensOf(source, language), language), solution);
  // Each answer in C++ costs a compile.
  if (language === 'cpp')
    return [
      [
        'renamed, reformatted and with logging',
        `#include <stdio.h>\n${restyled(renamed, logging, reformatted)}`,
      ],
    ];
  const all: [string, string][] = [
    ['reformatted', restyled(reformatted)],
    ['renamed', kind === 'sync' || kind === 'shader' ? restyled(renamed) : solution],
    ['with logging', kind === 'sync' ? restyled(logging) : solution],
  ];
  return all.filter(([, answer]) => answer !== solution);
}
