import { type Diagnostics, fail, LIMITS } from '../diagnostics';
import { KEYWORDS } from '../words';
import type { Token } from './lex';

/** A position in a list of tokens, with the parser's error reporting and recovery. */
export class Cursor {
  /** Names in statements that were skipped. They may have been declared there. */
  readonly skippedNames = new Set<string>();
  protected position = 0;
  private depth = 0;
  private readonly end: Token;

  constructor(
    protected readonly tokens: Token[],
    origin: Token,
    protected readonly diagnostics: Diagnostics,
  ) {
    this.end = { ...(tokens.at(-1) ?? origin), kind: 'end', text: '' };
  }

  protected get done(): boolean {
    return this.position >= this.tokens.length;
  }

  protected peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  protected next(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  protected sees(text: string): boolean {
    return this.peek().text === text;
  }

  protected accept(text: string): boolean {
    if (!this.sees(text)) return false;
    this.position++;
    return true;
  }

  protected expected(what: string): never {
    const token = this.peek();
    if (token.kind === 'end') fail(token, `Expected ${what}, but the text ends here.`);
    if (token.text.charCodeAt(0) > 126) {
      const code = token.text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      fail(
        token,
        `The character '${token.text}' (U+${code}) can stand only in a comment. Retype it in plain ASCII.`,
      );
    }
    return fail(token, `Expected ${what} here, but found '${token.text}'.`);
  }

  protected expect(text: string): Token {
    return this.sees(text) ? this.next() : this.expected(`'${text}'`);
  }

  /** A semicolon that is missing at the end of a line is reported there, and parsing goes on. */
  protected semicolon(): void {
    if (this.accept(';')) return;
    if (!this.peek().startsLine && !this.sees('}') && !this.done) this.expected(`';'`);
    this.diagnostics.add(this.peek(-1), `A ';' is missing after '${this.peek(-1).text}'.`);
  }

  protected name(): Token {
    const token = this.peek();
    if (KEYWORDS.has(token.text))
      fail(token, `'${token.text}' is a keyword of HLSL, so it cannot be a name.`);
    return token.kind === 'name' ? this.next() : this.expected('a name');
  }

  protected checkDepth(depth: number): void {
    if (depth <= LIMITS.nesting) return;
    fail(this.peek(), `This is nested deeper than the limit of ${LIMITS.nesting} levels.`, 'limit');
  }

  protected nested<T>(parse: () => T): T {
    this.checkDepth(++this.depth);
    try {
      return parse();
    } finally {
      this.depth--;
    }
  }

  /** Items between commas, up to and including `close`. */
  protected separated<T>(close: string, parse: () => T): T[] {
    const items: T[] = [];
    while (!this.sees(close)) {
      if (items.length && !this.accept(',')) this.expected(`',' or '${close}'`);
      if (close !== '}' || !this.sees(close)) items.push(parse());
    }
    this.position++;
    return items;
  }

  /** Items up to and including the `}` that matches `open`, or to the end. One with an error is skipped. */
  protected sequence<T>(open: Token | undefined, parse: () => T): T[] {
    const items: T[] = [];
    while (!this.done && !(open && this.sees('}'))) {
      if (this.accept(';')) continue;
      const start = this.position;
      const item = this.diagnostics.attempt(() => this.nested(parse));
      if (item) items.push(item);
      else this.skipFrom(start);
    }
    if (open && !this.accept('}')) this.diagnostics.add(open, `This '{' is never closed with '}'.`);
    return items;
  }

  protected skips = 0;

  private skipFrom(start: number): void {
    const failedAt = this.position;
    const isLoop = this.tokens[start].text === 'for';
    this.skips++;
    this.position = start;
    for (let braces = 0, brackets = 0; !this.done;) {
      if (this.sees('}') && braces === 0 && this.position > start) return;
      const { kind, text } = this.next();
      if (kind === 'name') this.skippedNames.add(text);
      braces += Number(text === '{') - Number(text === '}');
      brackets += Number(text === '(') - Number(text === ')');
      const ends = text === '}' || (text === ';' && !(isLoop && brackets > 0));
      if (ends && braces <= 0 && this.position > failedAt && !this.sees('else')) return;
    }
  }
}
