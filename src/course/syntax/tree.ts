// TypeScript, C++ or HLSL as tokens, nested by their brackets. It takes fragments too, which no parser would.
import jsTokens from 'js-tokens';
import { Diagnostics } from '../../hlsl/diagnostics';
import { lex } from '../../hlsl/syntax/lex';

export type Language = 'typescript' | 'cpp' | 'hlsl';

/** Of an exercise's answers. */
export function languageOf({ kind, cpp }: { kind: string; cpp?: object }): Language {
  return kind !== 'sync' ? 'hlsl' : cpp ? 'cpp' : 'typescript';
}

export interface Token {
  kind: 'name' | 'number' | 'literal' | 'mark';
  text: string;
  start: number;
  end: number;
  startsLine: boolean;
}

/** Its `text` is the opening bracket. */
export interface Group extends Omit<Token, 'kind'> {
  kind: 'group';
  items: Item[];
  /** Absent where a fragment ends inside it. */
  close?: Token;
}

export type Item = Token | Group;

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));
/** Brackets nested deeper stay plain tokens. */
const DEEPEST = 100;
/** TypeScript's `n! / 2`, whose slash would start a pattern in JavaScript. */
const NON_NULL_DIVIDEND = /(?<=[\w$)\]])!(?=[ \t]*\/)/g;

/** Each group takes whatever it starts, closed or not, so that no text is read twice. */
const CPP_TOKEN = new RegExp(
  Object.entries({
    newline: /\r?\n/,
    blank: /[^\S\n]+|\\\r?\n|\/\/(?:\\\r?\n|.)*|\/\*[^]*?(?:\*\/|$)/,
    literal:
      /(?:u8|[uUL])?(?:R"(?<fence>[^\s()\\]{0,16})\([^]*?(?:\)\k<fence>"|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.)*'?)|<(?<=#[ \t]*include[ \t]*<)[^>\n]*>?/,
    number: /\.?\d(?:[eEpP][+-]|'?[\w.])*/,
    name: /[\p{ID_Start}_$][\p{ID_Continue}$]*/u,
    mark: /<=>|<<=?|>>=?|->|::|\.\.\.|\+\+|--|&&|\|\||##|[-+*/%&|^=!<>]=|[^]/,
  })
    .map(([kind, { source }]) => `(?<${kind}>${source})`)
    .join('|'),
  'gu',
);
const TOKEN_KINDS = ['literal', 'number', 'name', 'mark'] as const;

function cppTokens(source: string): Token[] {
  const tokens: Token[] = [];
  let startsLine = true;
  for (const { 0: text, index: start, groups } of source.matchAll(CPP_TOKEN)) {
    const kind = TOKEN_KINDS.find((kind) => groups![kind]);
    if (kind) tokens.push({ kind, text, start, end: start + text.length, startsLine });
    startsLine = !kind && (startsLine || Boolean(groups!.newline));
  }
  return tokens;
}

function typeScriptTokens(source: string): Token[] {
  const tokens: Token[] = [];
  let [end, startsLine] = [0, true];
  for (const token of jsTokens(source.replace(NON_NULL_DIVIDEND, ' '))) {
    const { type, value: text } = token;
    end += text.length;
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) {
      startsLine ||= /[\r\n]/.test(text);
      continue;
    }
    const isLiteral = /String|Template/.test(type) || (type === 'RegularExpressionLiteral' && token.closed);
    const kind = isLiteral
      ? 'literal'
      : type === 'NumericLiteral'
        ? 'number'
        : /Identifier/.test(type)
          ? 'name'
          : 'mark';
    tokens.push({ kind, text, start: end - text.length, end, startsLine });
    startsLine = false;
  }
  return tokens;
}

function shaderTokens(source: string): Token[] {
  const tokens = new Diagnostics().pass(() => lex(source, '')) ?? [];
  return tokens.map(({ kind, text, offset, length, startsLine }) => ({
    kind: kind === 'name' || kind === 'number' ? kind : kind === 'string' ? 'literal' : 'mark',
    text,
    start: offset,
    end: offset + length,
    startsLine,
  }));
}

export function tokensOf(source: string, language: Language): Token[] {
  return { typescript: typeScriptTokens, cpp: cppTokens, hlsl: shaderTokens }[language](source);
}

export function nest(tokens: Token[]): Item[] {
  const top: Item[] = [];
  const open: Group[] = [];
  for (const token of tokens) {
    const inner = open.at(-1);
    if (inner && token.text === CLOSERS.get(inner.text)) {
      open.pop()!.close = token;
    } else if (CLOSERS.has(token.text) && open.length < DEEPEST) {
      open.push({ ...token, kind: 'group', items: [] });
      (inner?.items ?? top).push(open.at(-1)!);
    } else (inner?.items ?? top).push(token);
    if (inner) inner.end = token.end;
  }
  return top;
}

/** Every list of items in a tree, with the group that holds it. */
export function* listsIn(items: Item[], group?: Group): Generator<[Item[], Group | undefined]> {
  yield [items, group];
  for (const item of items) if (item.kind === 'group') yield* listsIn(item.items, item);
}

export function splitAt(items: Item[], separator: string): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (item.text === separator) parts.push([]);
    else parts.at(-1)!.push(item);
  }
  return parts;
}
