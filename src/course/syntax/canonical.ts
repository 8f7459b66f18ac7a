// Spells code in one way, whatever way it was written in. Logging is left out.
import { digest } from '../../text/digest';
import { isBlock, isLogging, statementsOf, type Statement } from './statements';
import { splitAt, type Group, type Item, type Language, type Token } from './tree';

export interface Spelling {
  language: Language;
  /** Names that may have been changed, and so do not decide the order of operands. */
  isRenamed(name: string): boolean;
}

/** From the loosest to the tightest. */
const OPERATORS = [
  ['=', '+=', '-=', '*=', '/=', '%=', '|=', '&=', '^=', '<<=', '>>=', '?', ':', '=>', 'return'],
  ['||', '??'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!=', '===', '!=='],
  ['<', '>', '<=', '>='],
  ['<<', '>>', '>>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
const COMMUTATIVE = ['|', '^', '&', '==', '!=', '+', '*'];
const MIRRORED = new Map(Object.entries({ '>': '<', '>=': '<=' }));
const SYNONYMS = new Map(Object.entries({ let: 'const', var: 'const', '===': '==', '!==': '!=', '?.': '.' }));
const STEPS = new Map(Object.entries({ '++': '+', '--': '-' }));

/** A literal becomes its digest, so that code quoted in one is not taken for code. */
export function spelled({ kind, text }: Item): string {
  return kind === 'literal' ? `"${digest(text.slice(1, -1))}"` : text;
}

function word(token: Token): string {
  const value = Number(
    token.text.replace(/_|\b'\b/g, '').replace(/^0x/i.test(token.text) ? /[ul]+$/i : /[fhul]+$/i, ''),
  );
  return token.kind === 'number' && !Number.isNaN(value)
    ? String(value)
    : (SYNONYMS.get(token.text) ?? spelled(token));
}

function isOperand(item?: Item): boolean {
  return item !== undefined && item.text !== 'return' && (item.kind !== 'mark' || STEPS.has(item.text));
}

/** The level of the loosest operator, and where those of that level stand. */
function loosest(items: Item[]): { level: number; places: number[] } {
  for (const [level, operators] of OPERATORS.entries()) {
    const places = [...items.keys()].filter(
      (at) => operators.includes(items[at].text) && (level === 0 || isOperand(items[at - 1])),
    );
    if (places.length > 0) return { level, places };
  }
  return { level: OPERATORS.length, places: [] };
}

function onlyLogs(statement: Statement, language: Language): boolean {
  const { head, body = [], otherwise = [] } = statement;
  return (
    isLogging(statement, language) ||
    (head[0]?.text === 'if' &&
      body.length > 0 &&
      [...body, ...otherwise].every((inner) => onlyLogs(inner, language)))
  );
}

/** `name: name` in an object. */
function shorthand(field: Item[]): Item[] {
  return field.length === 3 && field[1].text === ':' && field[0].text === field[2].text
    ? field.slice(2)
    : field;
}

export class Speller {
  constructor(private readonly spelling: Spelling) {}

  statements(statements: Statement[]): string[] {
    return statements
      .filter((statement) => !onlyLogs(statement, this.spelling.language))
      .flatMap(({ head, body, otherwise, unfinished }) => {
        const block = (inner?: Statement[], open?: boolean): string[] =>
          inner ? ['{', ...this.statements(inner), ...(open ? [] : ['}'])] : [];
        return [
          ...this.effect(head),
          ...block(body, unfinished && !otherwise),
          ...(otherwise ? ['else'] : []),
          ...block(otherwise, unfinished),
        ];
      });
  }

  /** An expression whose value is not used, where `i++`, `++i`, `i += 1` and `i = i + 1` are alike. */
  private effect(items: Item[]): string[] {
    const { level, places } = loosest(items);
    const step =
      level === OPERATORS.length && [items[0], items.at(-1)].find((item) => STEPS.has(item?.text ?? ''));
    const [at] = places;
    const compound = level === 0 && /^(.+)=$/.exec(items[at].text)?.[1];
    if (step) {
      const target = items.filter((item) => item !== step);
      return this.assignment(target, STEPS.get(step.text)!, [{ ...step, kind: 'number', text: '1' }]);
    }
    return compound && at + 1 < items.length
      ? this.assignment(items.slice(0, at), compound, items.slice(at + 1))
      : this.expression(items);
  }

  private assignment(target: Item[], operator: string, value: Item[]): string[] {
    const mark: Token = { kind: 'mark', text: operator, start: 0, end: 0, startsLine: false };
    const operand: Group = { ...mark, kind: 'group', text: '(', items: value, close: { ...mark, text: ')' } };
    return [...this.expression(target), '=', ...this.expression([...target, mark, operand])];
  }

  /** `outer` is the level of the operator beside it. Parentheses that this makes needless are dropped. */
  private expression(items: Item[], outer = -1): string[] {
    const [only] = items;
    if (
      items.length === 1 &&
      only.kind === 'group' &&
      only.text === '(' &&
      only.close &&
      only.items.length > 0
    )
      if (loosest(only.items).level > outer && splitAt(only.items, ',').length === 1)
        return this.expression(only.items, outer);
    const { level, places } = loosest(items);
    if (places.length === 0)
      return items.flatMap((item, index) =>
        this.item(item, isBlock(items, index, this.spelling.language), items[index - 1]),
      );
    const operands = [-1, ...places].map((after, index) =>
      this.expression(items.slice(after + 1, places[index]), level),
    );
    const operators = places.map((at) => word(items[at] as Token));
    const [first] = operators;
    if (operators.length === 1 && MIRRORED.has(first))
      return [...operands[1], MIRRORED.get(first)!, ...operands[0]];
    if (
      COMMUTATIVE.includes(first) &&
      operators.every((operator) => operator === first) &&
      !this.joinsText(operands)
    ) {
      const key = (words: string[]): string =>
        words.map((text) => (this.spelling.isRenamed(text) ? '' : text)).join(' ');
      operands.sort((a, b) => (key(a) < key(b) ? -1 : Number(key(a) > key(b))));
    }
    return operands.flatMap((operand, index) => (index === 0 ? operand : [operators[index - 1], ...operand]));
  }

  private joinsText(operands: string[][]): boolean {
    return operands.some((words) => words.length === 0 || words[0].startsWith('"'));
  }

  private item(item: Item, block: boolean, before?: Item): string[] {
    if (item.kind !== 'group') return [word(item)];
    const close = item.close ? [item.close.text] : [];
    if (block) return ['{', ...this.statements(statementsOf(item.items, this.spelling.language)), ...close];
    if (before?.text === 'for')
      return ['(', ...splitAt(item.items, ';').flatMap((part) => this.effect(part)), ...close];
    const parts = splitAt(item.items, ',');
    if (parts.at(-1)!.length === 0) parts.pop();
    return [
      item.text,
      ...parts.flatMap((part, index) => [...(index ? [','] : []), ...this.expression(shorthand(part))]),
      ...close,
    ];
  }
}
