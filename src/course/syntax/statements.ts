// Splits a tree into statements, by the rules that TypeScript, C++ and HLSL share. TypeScript may leave out semicolons.
import type { Group, Item, Language } from './tree';

export interface Statement {
  /** All of a plain statement, less its semicolon; or the keyword and parentheses of one that has a body. */
  head: Item[];
  /** Of a block, an `if` or a loop. */
  body?: Statement[];
  otherwise?: Statement[];
  /** A fragment ends inside it. */
  unfinished?: boolean;
  start: number;
  end: number;
}

export const CONTROLS = ['if', 'for', 'while'];
const BEFORE_A_VALUE = ['return', 'const', 'let', 'var', 'of', 'in', 'throw', 'new', 'typeof', 'case'];
const GOES_ON = ['catch', 'finally', 'as', 'satisfies', 'instanceof', 'in', 'extends'];
const DEEPEST = 200;
const BEFORE_A_CPP_BLOCK = /^(\(|else|do|try|const|noexcept|override|mutable)$/;
const CPP_LOGGING = /^(std::)?(w?printf\(|puts\(|OutputDebugString[AW]?\(|w?(cout|cerr|clog)<<)/;

/** Braces also hold values there, after a name or a type, so it is mostly their contents that tell. */
function isCppBlock({ items }: Group, before?: Item): boolean {
  return (
    BEFORE_A_CPP_BLOCK.test(before?.text ?? '') ||
    items.some(({ text }, at) => text === ';' || (text === '{' && items[at - 1]?.text === '('))
  );
}

/** Whether `items[index]` holds statements or members, and not the fields of a value. */
export function isBlock(items: Item[], index: number, language: Language): boolean {
  const before = items[index - 1];
  if (items[index].kind !== 'group' || items[index].text !== '{') return false;
  if (language === 'cpp') return isCppBlock(items[index], before);
  if (before?.kind === 'mark') return before.text === '=>' || before.text === '>';
  return before !== undefined && !BEFORE_A_VALUE.includes(before.text);
}

function endsAValue({ kind, text }: Item): boolean {
  return kind === 'mark'
    ? ['++', '--', '!'].includes(text)
    : !BEFORE_A_VALUE.includes(text) || text === 'return';
}

class Reader {
  private at = 0;

  constructor(
    private readonly items: Item[],
    private readonly language: Language,
  ) {}

  all(): Statement[] {
    const statements: Statement[] = [];
    while (this.at < this.items.length) statements.push(this.statement(0));
    return statements.filter(({ head, body }) => head.length > 0 || body);
  }

  private statement(depth: number): Statement {
    const { items } = this;
    const [first, second] = [items[this.at], items[this.at + 1]];
    const { start } = first;
    // An attribute of HLSL, such as [unroll].
    if (first.text === '[' && CONTROLS.includes(second?.text) && this.language === 'hlsl') {
      this.at++;
      return { ...this.statement(depth), start };
    }
    if (first.kind === 'group' && first.text === '{') {
      this.at++;
      const body = statementsOf(first.items, this.language);
      return { head: [], body, unfinished: !first.close, start, end: first.end };
    }
    if (
      !CONTROLS.includes(first.text) ||
      second?.kind !== 'group' ||
      this.at + 2 === items.length ||
      depth > DEEPEST
    )
      return { head: this.plain(), start, end: items[this.at - 1].end };
    this.at += 2;
    const inner = this.statement(depth + 1);
    const hasElse = first.text === 'if' && items[this.at]?.text === 'else' && this.at + 1 < items.length;
    if (hasElse) this.at++;
    const other = hasElse ? this.statement(depth + 1) : undefined;
    const unwrapped = (statement: Statement): Statement[] =>
      statement.head.length > 0 ? [statement] : (statement.body ?? []);
    const { unfinished, end } = other ?? inner;
    return {
      head: [first, second],
      body: unwrapped(inner),
      otherwise: other && unwrapped(other),
      unfinished,
      start,
      end,
    };
  }

  private plain(): Item[] {
    const { items } = this;
    const from = this.at;
    while (this.at < items.length) {
      if (items[this.at++].text === ';') return items.slice(from, this.at - 1);
      if (this.at < items.length && this.endsHere(items[from])) break;
    }
    return items.slice(from, this.at);
  }

  private endsHere(first: Item): boolean {
    const [last, next] = [this.items[this.at - 1], this.items[this.at]];
    if (first.text === '#') return next.startsLine;
    if (GOES_ON.includes(next.text) || (first.text === 'do' && next.text === 'while')) return false;
    if (last.text === ':' && ['case', 'default'].includes(first.text)) return true;
    const startsOne = next.kind === 'name' || ['#', '++', '--'].includes(next.text);
    if (isBlock(this.items, this.at - 1, this.language)) return startsOne || next.kind === 'group';
    return this.language === 'typescript' && next.startsLine && startsOne && endsAValue(last);
  }
}

export function statementsOf(items: Item[], language: Language): Statement[] {
  return new Reader(items, language).all();
}

/** The blocks within some items: the bodies of functions, classes and the like. */
export function* blocksIn(items: Item[], language: Language): Generator<Group> {
  for (const [index, item] of items.entries()) {
    if (isBlock(items, index, language)) yield item as Group;
    else if (item.kind === 'group') yield* blocksIn(item.items, language);
  }
}

export interface Placed {
  statement: Statement;
  /** Those that it lies in, from the outermost. */
  around: Statement[];
}

/** Whether it stands where only declarations may. */
export function isMember({ around }: Placed, language: Language): boolean {
  const has = (pattern: RegExp): boolean =>
    around.at(-1)?.head.some(({ text }) => pattern.test(text)) ?? false;
  if (language !== 'cpp') return has(/^(class|interface)$/);
  return around.length === 0 || (has(/^(class|struct|union|namespace)$/) && !has(/^\($/));
}

export function isLogging({ head }: Statement, language: Language): boolean {
  if (language === 'cpp') return CPP_LOGGING.test(head.map(({ text }) => text).join(''));
  return head[0]?.text === 'console' && head.length === 4;
}

export function* everyStatement(
  statements: Statement[],
  language: Language,
  around: Statement[] = [],
): Generator<Placed> {
  for (const statement of statements) {
    yield { statement, around };
    const { head, body = [], otherwise = [] } = statement;
    const inHead = [...blocksIn(head, language)].flatMap(({ items }) => statementsOf(items, language));
    yield* everyStatement([...inHead, ...body, ...otherwise], language, [...around, statement]);
  }
}
