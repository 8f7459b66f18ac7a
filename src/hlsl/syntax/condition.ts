import { foldBinary, foldUnary, parseNumber } from '../constants';
import { type Diagnostics, fail } from '../diagnostics';
import type { Expression } from './ast';
import type { Token } from './lex';
import { ExpressionParser } from './parse-expression';

function evaluate({ kind, at, operands }: Expression): number {
  const values = operands.map(evaluate);
  if (kind === 'number') return parseNumber(at).value;
  if (kind === 'name') return Number(at.text === 'true');
  if (kind === 'unary') return foldUnary(at.text, 'int', values[0]);
  if (kind === 'binary') return foldBinary(at.text, 'int', values[0], values[1]);
  if (kind === 'conditional') return values[0] ? values[1] : values[2];
  return fail(at, `#if can use only whole numbers, macros and defined(…), and '${at.text}' is none of them.`);
}

/** The value of the expanded tokens after `#if`. A name that is left counts as 0. */
export function evaluateCondition(at: Token, tokens: Token[], diagnostics: Diagnostics): boolean {
  return evaluate(new ExpressionParser(tokens, at, diagnostics).wholeExpression()) !== 0;
}
