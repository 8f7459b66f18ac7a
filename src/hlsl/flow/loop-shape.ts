// What can be known about a loop before it runs.
import { foldBinary, foldConversion } from '../constants';
import * as Ir from '../ir';
import type { Numeric } from '../types';
import { isFixed, Trait, traitsOf, writtenIn } from './traits';

/** `for (i = start; i < bound; i += stride)`, where nothing else changes i. */
export interface Counter {
  variable: Ir.Variable;
  start?: Ir.Expr;
  comparison: string;
  bound: Ir.Expr;
  operator: string;
  stride: Ir.Expr;
}

export interface LoopShape {
  counter?: Counter;
  /** The counter's value in each iteration, if the loop is short enough to need no guard. */
  values?: number[];
  /** The iterations that one iteration stands for, with the unguarded loops inside it. */
  weight: number;
}

const UNGUARDED_ITERATIONS = 4096;
const HEAVIEST = 1 << 30;

const shapes = new WeakMap<Ir.Loop, LoopShape>();
const functionCosts = new WeakMap<Ir.Func, number>();

function callCost(expr: Ir.Expr): number {
  if (!(traitsOf(expr) & Trait.calls)) return 0;
  if (expr.op === 'call' && !functionCosts.has(expr.func))
    functionCosts.set(expr.func, costOf(expr.func.body!));
  return expr.args.reduce(
    (sum, arg) => sum + callCost(arg),
    expr.op === 'call' ? functionCosts.get(expr.func)! : 0,
  );
}

/** The unguarded iterations in `statements`. */
export function costOf(statements: Ir.Stmt[]): number {
  return statements.reduce((sum, stmt) => {
    if (stmt.kind !== 'loop') {
      return Ir.ownExpressions(stmt).reduce(
        (own, expr) => own + callCost(expr),
        sum + costOf(Ir.innerStatements(stmt)),
      );
    }
    const { values = [], weight } = shapeOf(stmt);
    return sum + costOf(stmt.start) + values.length * weight;
  }, 0);
}

function counterOf({ start, condition, step, body, testsAfter }: Ir.Loop): Counter | undefined {
  if (
    testsAfter ||
    condition?.op !== 'binary' ||
    !/^([<>]=?|!=)$/.test(condition.name) ||
    step?.op !== 'assign'
  )
    return;
  const [[left, bound], [target, update]] = [condition.args, step.args];
  if (target.op !== 'variable' || !step.compound || update.op !== 'binary' || update.args[0].op !== 'current')
    return;
  const { variable } = target;

  const isPlain = [variable.type, bound.type].every(({ name }) => /^(u?int|float)$/.test(name));
  if (Ir.plainVariable(left) !== variable || variable.storage !== 'local' || !isPlain) return;
  const written = writtenIn(body);
  const stride = update.args[1];
  const unchanged = (local: Ir.Variable): boolean => local !== variable && !written.has(local);
  if (written.has(variable) || !isFixed(bound, unchanged) || !isFixed(stride, unchanged)) return;
  const [first] = start;
  const declared = start.length === 1 && first.kind === 'declare' && first.variable === variable;
  return {
    variable,
    start: declared ? first.value : undefined,
    comparison: condition.name,
    bound,
    operator: update.name,
    stride,
  };
}

function valuesOf(
  { start, comparison, bound, operator, stride }: Counter,
  most: number,
): number[] | undefined {
  if (start?.op !== 'constant' || bound.op !== 'constant' || stride.op !== 'constant') return undefined;
  const { scalar } = start.type as Numeric;
  const values: number[] = [];
  for (
    let [value] = start.values;
    values.length <= most;
    value = foldBinary(operator, scalar, value, stride.values[0])
  ) {
    if (!foldBinary(comparison, 'bool', foldConversion(scalar, bound.type.scalar, value), bound.values[0]))
      return values;
    values.push(value);
  }
  return undefined;
}

/** Safe to ask while the program is being checked: it looks into no function. */
export function constantCounter(loop: Ir.Loop, most: number): (Counter & { values: number[] }) | undefined {
  const limits = [loop.condition?.args[1], loop.step?.args[1]?.args[1]];
  const counter = limits.every((limit) => limit?.op === 'constant') ? counterOf(loop) : undefined;
  const values = counter && valuesOf(counter, most);
  return values && { ...counter, values };
}

export function shapeOf(loop: Ir.Loop): LoopShape {
  if (!shapes.has(loop)) {
    const own = Ir.ownExpressions(loop).reduce((sum, expr) => sum + callCost(expr), 1);
    const weight = Math.min(own + costOf(loop.body), HEAVIEST);
    const counter = counterOf(loop);
    const runsOnce = loop.testsAfter && loop.condition!.op === 'constant' && !loop.condition!.values[0];
    const values = runsOnce ? [0] : counter && valuesOf(counter, UNGUARDED_ITERATIONS / weight);
    shapes.set(loop, { counter, weight, values });
  }
  return shapes.get(loop)!;
}

export function returnsFrom(statements: Ir.Stmt[]): boolean {
  let returns = false;
  Ir.visitStatements(statements, ({ kind }) => (returns ||= kind === 'return'));
  return returns;
}
