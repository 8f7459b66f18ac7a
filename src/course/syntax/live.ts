// Leaves out code that plainly never runs. Code can be dead in subtler ways, which only a run shows.
import { blocksIn, statementsOf, type Statement } from './statements';
import { nest, type Group, type Item, type Language, type Token } from './tree';

const FALSE = ['false', '0'];
const JUMPS = ['return', 'break', 'continue', 'throw', 'discard'];
/** What a jump before it does not cut off. */
const REACHED_ANYWAY = ['case', 'default', 'function', '#'];

type Span = Pick<Statement, 'start' | 'end'>;

function isFalse(items: Item[]): boolean {
  return (
    FALSE.includes(items[0]?.text) &&
    (items.length === 1 || items[1].text === '&&') &&
    !items.some(({ text }) => text === '||')
  );
}

/** Drops the lines from `#if 0` to its `#else` or `#endif`. */
function withoutSkippedLines(tokens: Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ text, startsLine }, index) => {
    const directive = text === '#' && startsLine ? tokens[index + 1]?.text : undefined;
    if (
      directive?.startsWith('if') &&
      (depth > 0 || (directive === 'if' && FALSE.includes(tokens[index + 2]?.text)))
    )
      depth++;
    else if (depth > 0 && (directive === 'endif' || (depth === 1 && directive?.startsWith('el')))) depth--;
    return depth === 0;
  });
}

function functionName({ head }: Statement): string | undefined {
  if (head.some(({ text }) => text === '=>')) return head[2]?.text === '=' ? head[1].text : undefined;
  const isDefinition =
    head.at(-1)?.text === '{' && head[0].kind === 'name' && head[1]?.kind === 'name' && head[2]?.text === '(';
  return isDefinition ? head[1].text : undefined;
}

function* deadIn(
  statements: Statement[],
  needsSemicolons: boolean,
  isUnused: (name?: string) => boolean,
): Generator<Span> {
  let jumped = false;
  for (const statement of statements) {
    const { head, body = [], otherwise = [] } = statement;
    const first = head[0]?.text;
    if (REACHED_ANYWAY.includes(first)) jumped = false;
    if (jumped || (isFalse(head) && head.length > 1) || isUnused(functionName(statement))) yield statement;
    else if (statement.body && head.length > 0 && isFalse((head[1] as Group).items)) yield* body;
    else yield* deadIn(body, needsSemicolons, isUnused);
    yield* deadIn(otherwise, needsSemicolons, isUnused);
    for (const { items } of blocksIn(head))
      yield* deadIn(statementsOf(items, needsSemicolons), needsSemicolons, isUnused);
    jumped ||= JUMPS.includes(first);
  }
}

/** `entries` are functions that may be called from outside. */
export function liveTokens(all: Token[], language: Language, entries: Set<string>): Token[] {
  const needsSemicolons = language === 'hlsl';
  const tokens = needsSemicolons ? withoutSkippedLines(all) : all;
  const mentions = new Map<string | undefined, number>();
  for (const { text } of tokens) mentions.set(text, (mentions.get(text) ?? 0) + 1);
  const isUnused = (name?: string): boolean => mentions.get(name) === 1 && !entries.has(name!);
  const dead = new Uint8Array(tokens.at(-1)?.end ?? 0);
  for (const { start, end } of deadIn(statementsOf(nest(tokens), needsSemicolons), needsSemicolons, isUnused))
    dead.fill(1, start, end);
  // A semicolon stays, as the body of what is left of an `if`.
  return tokens.flatMap((token, index) => {
    if (!dead[token.start]) return token;
    return dead[tokens[index - 1]?.start] ? [] : { ...token, kind: 'mark' as const, text: ';' };
  });
}
