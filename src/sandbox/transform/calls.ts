import type * as acorn from 'acorn';
import { isBuiltIn, keyOf, receiver } from './accesses';
import { contains } from './parse';
import { commaSeparated, type Part, type Rewriter } from './rewriter';

const isCall = (node: acorn.AnyNode): boolean =>
  node.type === 'CallExpression' || node.type === 'NewExpression';

/** Offers `name` (code for a string) to the D3D12 objects in `value`, for messages to use. */
export function offerName(
  rewriter: Rewriter,
  value: acorn.AnyNode,
  parent: acorn.AnyNode,
  name: string,
): void {
  if (rewriter.options.library || /Function|Class|Spread/.test(value.type) || !contains(value, isCall))
    return;
  rewriter.replaced.set(value, `__name(${name}, (${rewriter.emit(value, parent)}))`);
}

function calleeParts(rewriter: Rewriter, { callee }: acorn.CallExpression): Part[] {
  if (callee.type !== 'MemberExpression' || rewriter.replaced.has(callee)) {
    return [`__call(${rewriter.line(callee)}, `, callee, ', undefined'];
  }
  const line = rewriter.line(callee.property);
  if (callee.object.type === 'Super') return [`__call(${line}, `, callee, ', this'];
  if (callee.property.type === 'PrivateIdentifier') {
    return [`__call(${line}, (__held = `, callee.object, `).#${callee.property.name}, __held`];
  }
  return [`__method(${line}, `, receiver(rewriter, callee), ', ', keyOf(callee)];
}

/** The runtime makes the call, or hands back `__twin` with a generator to delegate to. */
export function call(rewriter: Rewriter, node: acorn.CallExpression): string | undefined {
  const { callee } = node;
  if (callee.type === 'Super') return undefined;
  if (callee.type === 'MemberExpression') {
    if (isBuiltIn(rewriter, callee.object)) return undefined;
    if (
      rewriter.text(callee.property) === 'push' &&
      callee.object.type === 'Identifier' &&
      node.arguments[0]
    ) {
      const list = callee.object.name;
      offerName(rewriter, node.arguments[0], node, `"${list}[" + ${list}.length + "]"`);
    }
  }
  const parts = [...calleeParts(rewriter, node), ', ', ...commaSeparated(node.arguments)];
  if (!rewriter.frame.canYield) return rewriter.compose(node, ['(__finish(', ...parts, ')))']);
  rewriter.frame.yields = true;
  return rewriter.compose(node, ['((__held = ', ...parts, ')) === __twin ? yield* __held.run : __held)']);
}

export function construct(rewriter: Rewriter, node: acorn.NewExpression): string {
  const parts = commaSeparated([node.callee, ...node.arguments]);
  return rewriter.compose(node, [`(__new(${rewriter.line(node)}, `, ...parts, '))']);
}

type Link = acorn.CallExpression | acorn.MemberExpression;

function baseOf(link: Link): acorn.AnyNode {
  return link.type === 'CallExpression' ? link.callee : link.object;
}

/** A method keeps its object: `a.b?.()` holds `a` and tests `a.b`. */
function holdMethod(rewriter: Rewriter, method: acorn.MemberExpression): string {
  const { object, property, computed } = method;
  const owner = rewriter.emit(object, method);
  const key = computed ? rewriter.emit(property, method) : '0';
  rewriter.replaced.set(object, '__held[0]');
  if (computed) rewriter.replaced.set(property, '__held[1]');
  return `(__held = [(${owner}), (${key})])[0]${computed ? '[__held[1]]' : `.${rewriter.text(property)}`}`;
}

/** `a?.b()` is spelled out as a test, so that the call in it can yield. */
export function chain(rewriter: Rewriter, node: acorn.ChainExpression): string {
  const links: Link[] = [];
  for (
    let link: acorn.AnyNode = node.expression;
    link.type === 'CallExpression' || link.type === 'MemberExpression';
    link = baseOf(link)
  ) {
    if (link.optional) links.unshift(link);
  }
  const tests = links.map((link) => {
    const base = baseOf(link);
    if (link.type === 'CallExpression' && base.type === 'MemberExpression' && base.object.type !== 'Super') {
      return `${holdMethod(rewriter, base)} == null ? undefined : `;
    }
    const code = rewriter.emit(base, link);
    rewriter.replaced.set(base, '__held');
    return `(__held = (${code})) == null ? undefined : `;
  });
  return `(${tests.join('')}${rewriter.emit(node.expression, node)})`;
}
