// Leaves out code that plainly never runs. Code can be dead in subtler ways, which only a run shows.
import { declaratorIn } from './declarators';
import { blocksIn, statementsOf, type Statement } from './statements';
import { nest, splitAt, type Group, type Item, type Language, type Token } from './tree';

const TRUTHS = new Map(Object.entries({ false: false, 0: false, true: true, 1: true }));
const JUMPS = ['return', 'break', 'continue', 'throw', 'discard'];
/** What a jump before it does not cut off. */
const REACHED_ANYWAY = ['case', 'default', 'function', '#'];

type Span = Pick<Statement, 'start' | 'end'>;

/** The value of a condition, if its text alone tells it. */
function truthOf(items: Item[]): boolean | undefined {
  for (const [operator, decisive] of [
    ['||', true],
    ['&&', false],
  ] as const) {
    const parts = splitAt(items, operator);
    if (parts.length === 1) continue;
    const truths = parts.map(truthOf);
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  const last = items.at(-1);
  if (!last || items.slice(0, -1).some(({ text }) => text !== '!')) return undefined;
  const truth = last.kind === 'group' && last.text === '(' ? truthOf(last.items) : TRUTHS.get(last.text);
  return truth === undefined ? truth : truth === (items.length % 2 === 1);
}

function conditionOf({ head: [keyword, group], body }: Statement): boolean | undefined {
  if (!body || !keyword) return undefined;
  const { items } = group as Group;
  return truthOf(keyword.text === 'for' ? (splitAt(items, ';')[1] ?? []) : items);
}

/** Drops the lines from `#if 0` to its `#else` or `#endif`. */
function withoutSkippedLines(tokens: Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ text, startsLine }, index) => {
    const directive = text === '#' && startsLine ? tokens[index + 1]?.text : undefined;
    if (
      directive?.startsWith('if') &&
      (depth > 0 || (directive === 'if' && TRUTHS.get(tokens[index + 2]?.text) === false))
    )
      depth++;
    else if (depth > 0 && (directive === 'endif' || (depth === 1 && directive?.startsWith('el')))) depth--;
    return depth === 0;
  });
}

/** The body of a macro is no code until it is used. */
function withoutDirectives(tokens: Token[]): Token[] {
  let inDirective = false;
  return tokens.filter(({ text, startsLine }) => !(inDirective = startsLine ? text === '#' : inDirective));
}

function preprocessed(tokens: Token[], language: Language): Token[] {
  if (language === 'typescript') return tokens;
  return language === 'hlsl' ? withoutSkippedLines(tokens) : withoutDirectives(withoutSkippedLines(tokens));
}

function functionName({ head }: Statement, language: Language): string | undefined {
  if (language === 'cpp') {
    const at = declaratorIn(head);
    return head[at + 1]?.text === '(' && head.at(-1)!.text === '{' ? head[at]?.text : undefined;
  }
  if (head.some(({ text }) => text === '=>')) return head[2]?.text === '=' ? head[1].text : undefined;
  const isDefinition =
    head.at(-1)?.text === '{' && head[0].kind === 'name' && head[1]?.kind === 'name' && head[2]?.text === '(';
  return isDefinition ? head[1].text : undefined;
}

function* deadIn(
  statements: Statement[],
  language: Language,
  isUnused: (name?: string) => boolean,
): Generator<Span> {
  let jumped = false;
  for (const statement of statements) {
    const { head, body = [], otherwise = [] } = statement;
    const first = head[0]?.text;
    if (REACHED_ANYWAY.includes(first)) jumped = false;
    const truth = conditionOf(statement);
    const isCutShort = TRUTHS.get(first) === false && head[1]?.text === '&&';
    if (jumped || isCutShort || isUnused(functionName(statement, language))) yield statement;
    yield* truth === false ? body : deadIn(body, language, isUnused);
    yield* truth === true ? otherwise : deadIn(otherwise, language, isUnused);
    for (const { items } of blocksIn(head, language))
      yield* deadIn(statementsOf(items, language), language, isUnused);
    jumped ||= JUMPS.includes(first);
  }
}

/** `entries` are functions that may be called from outside. */
export function liveTokens(all: Token[], language: Language, entries: Set<string>): Token[] {
  const tokens = preprocessed(all, language);
  const mentions = new Map<string | undefined, number>();
  for (const { text } of tokens) mentions.set(text, (mentions.get(text) ?? 0) + 1);
  const isUnused = (name?: string): boolean => mentions.get(name) === 1 && !entries.has(name!);
  const dead = new Uint8Array(tokens.at(-1)?.end ?? 0);
  for (const { start, end } of deadIn(statementsOf(nest(tokens), language), language, isUnused))
    dead.fill(1, start, end);
  // A semicolon stays, as the body of what is left of an `if`.
  return tokens.flatMap((token, index) => {
    if (!dead[token.start]) return token;
    return dead[tokens[index - 1]?.start] ? [] : { ...token, kind: 'mark' as const, text: ';' };
  });
}
