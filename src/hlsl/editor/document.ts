// A shader as the editor sees it: checked with notes, and searched by position.
import { checkExpression } from '../check/expression';
import type { Notes, Scope } from '../check/scope';
import { Diagnostics, LIMITS } from '../diagnostics';
import { cachedByText, checkText, type Front } from '../front';
import type { ShaderText } from '../service-types';
import { lex, type Token } from '../syntax/lex';
import { ExpressionParser } from '../syntax/parse-expression';
import type { Type } from '../types';
import { KEYWORDS } from '../words';

export interface Document extends Front {
  file: string;
  text: string;
  notes: Notes;
}

export const openDocument = cachedByText(4, (text: ShaderText): Document => {
  const notes: Notes = { meanings: new Map(), scopes: [] };
  return { ...checkText(text, notes), notes, file: text.file, text: text.files[text.file] ?? '' };
});

/** Nothing if `offset` lies in a comment. */
export function tokensBefore({ text, file }: Document, offset: number): Token[] | undefined {
  if (offset > LIMITS.sourceCharacters) return undefined;
  // A marker is lexed only if the text before it has left every comment.
  const tokens = new Diagnostics().pass(() => lex(`${text.slice(0, offset)} ;`, file));
  return tokens?.pop()?.offset === offset + 1 ? tokens : undefined;
}

export function scopeAt({ notes, scope, file }: Document, offset: number): Scope {
  const around = notes.scopes.findLast(
    ({ start, end }) =>
      start.file === file &&
      start.offset < offset &&
      (offset <= end.offset || (end.text !== '}' && offset <= end.offset + end.length)),
  );
  return around?.scope ?? scope;
}

/** The index of the bracket that is still open at the end of `tokens`, or -1. */
export function openBracket(tokens: Token[], end = tokens.length): number {
  for (let index = end - 1, closed = 0; index >= 0 && !/^[;{}]$/.test(tokens[index].text); index--) {
    if (/^[)\]]$/.test(tokens[index].text)) closed++;
    else if (/^[([]$/.test(tokens[index].text) && closed-- === 0) return index;
  }
  return -1;
}

/** Where the chain of names, members, calls and indices that ends `tokens` starts. */
function chainStart(tokens: Token[]): number {
  let start = tokens.length;
  for (;;) {
    const last = tokens[start - 1];
    if (last?.text === ')' || last?.text === ']') {
      start = Math.max(0, openBracket(tokens, start - 1));
      if (tokens[start - 1]?.text === ')' && tokens[start].text === '(') return start;
    } else if (last?.kind !== 'name' || KEYWORDS.has(last.text)) {
      return start;
    } else if (tokens[--start - 1]?.text === '.') {
      start--;
    } else {
      return start;
    }
  }
}

/** The type of the value that ends `tokens`. Its statement is usually unfinished, so it is checked apart. */
export function typeAtEnd(document: Document, tokens: Token[]): Type | undefined {
  const chain = tokens.slice(chainStart(tokens));
  if (!chain.length) return undefined;
  const diagnostics = new Diagnostics();
  const cx = { ...document, diagnostics, notes: undefined, scope: scopeAt(document, chain[0].offset) };
  return diagnostics.pass(() => {
    const parser = new ExpressionParser(document.macros?.expand(chain) ?? chain, chain[0], diagnostics);
    return checkExpression(cx, parser.wholeExpression()).type;
  });
}
