import jsTokens, { type Token } from 'js-tokens';
import { Diagnostics } from '../../hlsl/diagnostics';
import { lex } from '../../hlsl/syntax/lex';
import { digest } from '../digest';
import type { CheckOf } from '../exercise/checks';
import type { Trial } from './trial';
import { failed, passed, type Outcome } from './verdict';

/** The book's functions through which a program reports on itself. */
const HELPERS = ['assert', 'output', 'running'];

/** TypeScript's `n! / 2`, whose slash would start a pattern in JavaScript. */
const NON_NULL_DIVIDEND = /(?<=[\w$)\]])!(?=[ \t]*\/)/g;

/** A literal as its digest, so that code quoted in one is not taken for code. */
function opaque(literal: string): string {
  return `"${digest(literal.slice(1, -1))}"`;
}

function programToken(token: Token): string {
  if (token.type.endsWith('Comment')) return ' ';
  const isPattern = token.type === 'RegularExpressionLiteral' && token.closed;
  return isPattern || /String|Template/.test(token.type) ? opaque(token.value) : token.value;
}

function programCode(text: string): string {
  return Array.from(jsTokens(text.replace(NON_NULL_DIVIDEND, '')), programToken).join('');
}

function shaderCode(text: string): string {
  const tokens = new Diagnostics().pass(() => lex(text, '')) ?? [];
  return tokens.map((token) => (token.kind === 'string' ? opaque(token.text) : token.text)).join(' ');
}

/** Any mention that is not a call may bind the name to something else. */
function rebinds(code: string, name: string): boolean {
  return new RegExp(`function\\s+${name}\\b|(?<![\\w$]|[^.]\\.)${name}\\b(?!\\s*\\()`).test(code);
}

export function judgeKeeps({ text }: CheckOf<'keeps'>, { exercise, answer }: Trial): Outcome {
  const codeOf = exercise.kind === 'sync' ? programCode : shaderCode;
  const [code, starter] = [codeOf(answer), codeOf(exercise.starter)];
  const own = HELPERS.find(
    (name) => starter.includes(`${name}(`) && !rebinds(starter, name) && rebinds(code, name),
  );
  if (exercise.kind === 'sync' && own)
    return failed(`The name ${own} must stand for the book's ${own}() alone.`);
  const squeezed = code.replace(/\s/g, '');
  const lost = text.find((part) => !squeezed.includes(codeOf(part).replace(/\s/g, '')));
  return lost ? failed(`The answer must contain: ${lost}`) : passed();
}
