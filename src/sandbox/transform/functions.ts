// A function that makes calls becomes a generator, so that a blocking call deep inside it can suspend the
// thread. `__fn` wraps it in an ordinary function, for callers that cannot yield.
import type * as acorn from 'acorn';
import { contains } from './parse';
import { commaSeparated, type Rewriter } from './rewriter';

type AnyFunction = acorn.FunctionDeclaration | acorn.FunctionExpression | acorn.ArrowFunctionExpression;

const isSuper = (node: acorn.AnyNode): boolean => node.type === 'Super';
const isThis = (node: acorn.AnyNode): boolean => node.type === 'ThisExpression';
const isArguments = (node: acorn.AnyNode): boolean => node.type === 'Identifier' && node.name === 'arguments';

/** `(parameters) arrow { body }` */
function signatureAndBody(
  rewriter: Rewriter,
  node: AnyFunction,
  canYield: boolean,
  arrow = '',
): { code: string; yields: boolean } {
  const parameters = node.params.map((parameter): [acorn.AnyNode, string] => [
    parameter,
    rewriter.within(false, () => rewriter.emit(parameter, node)).code,
  ]);
  const body = rewriter.within(canYield, () => rewriter.emit(node.body, node));
  const between = body.yields ? '' : arrow;
  const [open, close] = node.body.type === 'BlockStatement' ? ['', ''] : ['{ return (', '); }'];
  const parts = [
    '(',
    ...commaSeparated(parameters),
    `) ${between}${open}`,
    [node.body, body.code] as [acorn.AnyNode, string],
    close,
  ];
  return { code: rewriter.compose(node, parts), yields: body.yields };
}

export function functionDeclaration(rewriter: Rewriter, node: acorn.FunctionDeclaration): string {
  const { code, yields } = signatureAndBody(rewriter, node, true);
  if (yields) rewriter.generators.add(node);
  return `function${yields ? '*' : ''} ${node.id.name}${code}`;
}

export function functionExpression(rewriter: Rewriter, node: acorn.FunctionExpression): string {
  const { code, yields } = signatureAndBody(rewriter, node, true);
  const name = node.id?.name ?? '';
  return yields ? `__fn(function* ${name}${code})` : `function ${name}${code}`;
}

export function arrowFunction(rewriter: Rewriter, node: acorn.ArrowFunctionExpression): string {
  // A generator cannot borrow `super` or `arguments` as an arrow does.
  const canYield = !contains(node, (inner) => isSuper(inner) || isArguments(inner));
  const { code, yields } = signatureAndBody(rewriter, node, canYield, '=> ');
  if (!yields) return code;
  return `__fn(function* ${code}${contains(node, isThis) ? '.bind(this)' : ''})`;
}

/** A method, accessor or constructor, of a class or an object literal. */
export function method(rewriter: Rewriter, node: acorn.MethodDefinition | acorn.Property): string {
  const value = node.value as acorn.FunctionExpression;
  const inClass = node.type === 'MethodDefinition';
  const canYield = inClass ? node.kind === 'method' : node.kind === 'init' && !contains(value, isSuper);
  const { code, yields } = signatureAndBody(rewriter, value, canYield);
  const head = rewriter.code.slice(node.start, value.start);
  if (!yields) return head + code;
  if (!inClass) return `${head}: __fn(function* ${code})`;
  return node.static ? `${head.replace('static', 'static *')}${code}` : `*${head}${code}`;
}

export function classBody(rewriter: Rewriter, node: acorn.ClassBody): string {
  const { code } = rewriter.within(false, () => rewriter.copy(node));
  return `{ static { __methods(this); } ${code.slice(1)}`;
}

/** What a block needs before its first statement. */
export function prologue(rewriter: Rewriter, block: acorn.BlockStatement | acorn.Program): string {
  const shadows = rewriter.options.races ? (rewriter.scopes.shadows.get(block) ?? []) : [];
  const generators = block.body.flatMap((statement) =>
    statement.type === 'FunctionDeclaration' && rewriter.generators.has(statement) ? [statement.id.name] : [],
  );
  return [
    ...shadows.map((shadow) => `const ${shadow} = {};`),
    ...generators.map((name) => `${name} = __fn(${name});`),
  ].join(' ');
}

export function block(rewriter: Rewriter, node: acorn.BlockStatement): string {
  const code = rewriter.copy(node);
  return `{${prologue(rewriter, node)}${code.slice(1)}`;
}
