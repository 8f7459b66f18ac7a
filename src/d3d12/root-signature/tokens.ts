// Splits the text of a root signature into words, numbers and punctuation.

export interface Span {
  from: number;
  to: number;
}

export interface Token extends Span {
  /** Empty at the end of the text. */
  text: string;
}

export class SyntaxProblem extends Error {
  span: Span;
  constructor({ from, to }: Span, message: string) {
    super(message);
    this.span = { from, to };
  }
}

const MAX_TEXT_LENGTH = 100_000;

/** Comments, and what surrounds a signature in a shader, are skipped so that a whole #define can be pasted. */
const SKIPPED = /\s+|\/\/.*|\/\*[^]*?\*\/|#\s*define\s+\w+|["\\]/;
/** A comment that is never closed is one bad token, so that the rest is searched only once. */
const TOKEN = /\/\*[^]*|[-+]?(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\w*|\w+|[^]/;
const NEXT = new RegExp(`${SKIPPED.source}|(${TOKEN.source})`, 'giu');

export class Tokens {
  private tokens: Token[];
  private position = 0;

  constructor(text: string) {
    if (text.length > MAX_TEXT_LENGTH)
      throw new SyntaxProblem({ from: 0, to: 0 }, `The text is longer than ${MAX_TEXT_LENGTH} characters.`);
    this.tokens = [...text.matchAll(NEXT)]
      .filter((match) => match[1])
      .map(({ 1: word, index }) => ({ text: word, from: index, to: index + word.length }));
    const end = this.tokens.at(-1)?.to ?? 0;
    this.tokens.push({ text: '', from: end, to: end });
  }

  get next(): Token {
    return this.tokens[this.position];
  }

  take(): Token {
    const token = this.next;
    if (token.text) this.position++;
    return token;
  }

  accept(text: string): boolean {
    return this.next.text === text && Boolean(this.take());
  }

  expect(text: string, expected = `“${text}”`): Token {
    if (this.next.text !== text) throw unexpected(this.next, expected);
    return this.take();
  }
}

export function unexpected(token: Token, expected: string): SyntaxProblem {
  const found = token.text ? `found “${token.text.slice(0, 60)}”` : 'the text ends';
  return new SyntaxProblem(token, `Expected ${expected}, but ${found}.`);
}
