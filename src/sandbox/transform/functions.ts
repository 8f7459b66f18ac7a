// A function that makes calls becomes a generator, so that a blocking call deep inside it can suspend the
// thread. The runtime wraps it in an ordinary function, for callers that cannot yield.
import type * as acorn from 'acorn';
import { contains } from './parse';
import { commaSeparated, declarations, OWN_CONTEXT, type Frame, type Part, type Rewriter } from './rewriter';
import { declareShadows } from './variables';
import { nameOf } from './watching';

type AnyFunction = acorn.FunctionDeclaration | acorn.FunctionExpression | acorn.ArrowFunctionExpression;

const isSuper = (node: acorn.AnyNode): boolean => node.type === 'Super';
const isThis = (node: acorn.AnyNode): boolean => node.type === 'ThisExpression';
const isTarget = (node: acorn.AnyNode): boolean => node.type === 'MetaProperty';
const isArguments = (node: acorn.AnyNode): boolean => node.type === 'Identifier' && node.name === 'arguments';

/** The name that an anonymous function or class takes from its place. */
export function inferredName(node: acorn.AnyNode, parent: acorn.AnyNode): string {
  if ('value' in parent && parent.value === node && 'key' in parent)
    return nameOf(parent.key, 'computed' in parent && parent.computed) ?? '';
  const isAssigned =
    parent.type.startsWith('Assignment') &&
    !/^[^|&?]+=$/.test((parent as acorn.AssignmentExpression).operator ?? '');
  const target =
    parent.type === 'VariableDeclarator' ? parent.id : isAssigned && 'left' in parent && parent.left;
  return target && target.type === 'Identifier' ? target.name : '';
}

/** What a list of statements needs before its first. It is known only once they have been rewritten. */
export function wrappers(rewriter: Rewriter, statements: acorn.AnyNode[]): string[] {
  return statements.flatMap((statement) =>
    rewriter.generators.has(statement) && statement.type === 'FunctionDeclaration'
      ? `${statement.id!.name} = __asFunction(${statement.id!.name})`
      : [],
  );
}

export function prologue(
  rewriter: Rewriter,
  node: acorn.BlockStatement | acorn.StaticBlock | acorn.Program,
): string {
  return (
    declareShadows(rewriter, node) +
    wrappers(rewriter, node.body)
      .map((wrapper) => `${wrapper}; `)
      .join('')
  );
}

export function block(rewriter: Rewriter, node: acorn.BlockStatement, parent: acorn.AnyNode): string {
  const code = rewriter.copy(node);
  const caught = parent.type === 'CatchClause' ? declareShadows(rewriter, parent) : '';
  return `{${caught}${prologue(rewriter, node)}${code.slice(1)}`;
}

/** A function's body, with the variables that its code needs. `emit` gives statements between braces. */
export function body(
  rewriter: Rewriter,
  frame: Partial<Frame>,
  emit: () => string,
): { code: string; yields: boolean } {
  const temporaries: string[] = [];
  const { code, yields } = rewriter.within({ ...frame, temporaries }, emit);
  return { code: `{ ${declarations(temporaries)}${code.slice(1)}`, yields };
}

/** `(parameters) arrow { body }`, where the arrow is left out of a generator. */
export function signatureAndBody(
  rewriter: Rewriter,
  node: AnyFunction,
  frame: Partial<Frame>,
  arrow = '',
): { code: string; yields: boolean } {
  const parameters = node.params.map((parameter): Part => [
    parameter,
    rewriter.within({ ...frame, canYield: false }, () => rewriter.emit(parameter, node)).code,
  ]);
  const { code, yields } = body(rewriter, frame, () => {
    const code = rewriter.emit(node.body, node);
    return `{${declareShadows(rewriter, node)}${node.expression ? `return (${code}); }` : code.slice(1)}`;
  });
  const parts: Part[] = ['(', ...commaSeparated(parameters), `) ${yields ? '' : arrow}`];
  return { code: rewriter.compose(node, [...parts, [node.body, code], '']), yields };
}

/** A generator has no `new.target`. */
function ownFrame(node: AnyFunction): Partial<Frame> {
  return { ...OWN_CONTEXT, canYield: !contains(node, isTarget) };
}

export function functionDeclaration(rewriter: Rewriter, node: acorn.FunctionDeclaration): string {
  const { code, yields } = signatureAndBody(rewriter, node, ownFrame(node));
  if (yields) rewriter.generators.add(node);
  return `function${yields ? '*' : ''} ${node.id.name}${code}`;
}

export function functionExpression(
  rewriter: Rewriter,
  node: acorn.FunctionExpression,
  parent: acorn.AnyNode,
): string {
  const { code, yields } = signatureAndBody(rewriter, node, ownFrame(node));
  const name = node.id?.name;
  if (!yields) return `function ${name ?? ''}${code}`;
  const wrapped = `__asFunction(function* ${code}, ${JSON.stringify(name ?? inferredName(node, parent))})`;
  return name ? `((() => { const ${name} = ${wrapped}; return ${name}; })())` : `(${wrapped})`;
}

export function arrowFunction(
  rewriter: Rewriter,
  node: acorn.ArrowFunctionExpression,
  parent: acorn.AnyNode,
): string {
  // A generator cannot borrow these as an arrow does.
  const canYield = !contains(node, (inner) => isSuper(inner) || isArguments(inner) || isTarget(inner));
  const { code, yields } = signatureAndBody(rewriter, node, { canYield }, '=> ');
  if (!yields) return code;
  const name = JSON.stringify(inferredName(node, parent));
  return `(__asMethod(function* ${code}${contains(node, isThis) ? '.bind(this)' : ''}, ${name}))`;
}

function accessor(rewriter: Rewriter, kind: string, name: string, value: acorn.FunctionExpression): string {
  const { code } = signatureAndBody(rewriter, value, { ...ownFrame(value), inherited: '__super' });
  const inherited = 'const __super = __superOf((key) => super[key], (key, value) => super[key] = value); ';
  const run = `function* ${code}.apply(this, arguments)`;
  const start = `(${kind === 'set' ? '__value' : ''}) { ${contains(value, isSuper) ? inherited : ''}`;
  return `${start}return __accessor(this, ${JSON.stringify(`${kind} ${name}`)}, ${run}); }`;
}

/** A method or an accessor of a class or an object literal, or a constructor that cannot block. */
export function method(rewriter: Rewriter, node: acorn.MethodDefinition | acorn.Property): string {
  const { kind, key, computed } = node;
  const value = node.value as acorn.FunctionExpression;
  const name = nameOf(key, computed);
  const inClass = node.type === 'MethodDefinition';
  const held = computed && !inClass ? rewriter.temporary() : '';
  const keyParts: Part[] = computed
    ? [`[${held && `${held} = `}(`, key, ')]']
    : [[key, rewriter.text(key)], ''];
  const head = (mark: string): string =>
    (inClass && node.static ? 'static ' : '') +
    mark +
    rewriter.compose({ ...node, end: value.start }, keyParts);
  if (kind === 'get' || kind === 'set') {
    if (name !== undefined && rewriter.blocking.has(name))
      return head(`${kind} `) + accessor(rewriter, kind, name, value);
    return head(`${kind} `) + signatureAndBody(rewriter, value, { ...OWN_CONTEXT, canYield: false }).code;
  }
  const canYield = inClass ? kind === 'method' : !contains(value, isSuper);
  const { code, yields } = signatureAndBody(rewriter, value, { ...OWN_CONTEXT, canYield });
  if (!yields) return head('') + code;
  if (inClass) return head('*') + code;
  const shown = held ? `typeof ${held} === "symbol" ? "" : String(${held})` : JSON.stringify(name);
  return `${head('')}: __asMethod(function* ${code}, ${shown})`;
}
