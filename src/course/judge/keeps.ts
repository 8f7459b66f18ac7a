import { digest } from '../digest';
import type { CheckOf } from '../exercise/checks';
import type { Trial } from './trial';
import { failed, passed, type Outcome } from './verdict';

/** The book's functions through which a program reports on itself. */
const HELPERS = ['assert', 'output', 'running'];

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(['"`])(?:\\.|(?!\1)[^\\])*\1/g;

/** Without comments, and with each string as its digest, so that code quoted in one is not taken for code. */
function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (match, quote) => (quote ? `"${digest(match.slice(1, -1))}"` : ' '));
}

/** Any mention that is not a call may bind the name to something else. */
function rebinds(code: string, name: string): boolean {
  return new RegExp(`function\\s+${name}\\b|(?<![\\w$]|[^.]\\.)${name}\\b(?!\\s*\\()`).test(code);
}

export function judgeKeeps({ text }: CheckOf<'keeps'>, { exercise, answer }: Trial): Outcome {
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
