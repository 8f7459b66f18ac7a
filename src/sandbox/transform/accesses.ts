// Wraps reads and writes of what threads may share, so that the runtime can check them for races.
import type * as acorn from 'acorn';
import { childrenOf, lineOf } from './parse';
import type { Part, Rewriter } from './rewriter';

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;

/** Targets of assignments, which the assignment reports as written. */
const written = new WeakSet<acorn.AnyNode>();

/** Opens a call to a runtime check, `__check(access, `. On a racy line it pauses for a choice first. */
function openCheck(rewriter: Rewriter, check: string, node: acorn.AnyNode, write: boolean): string {
  const line = lineOf(node);
  const index = rewriter.accesses.push({ line, text: rewriter.text(node), write }) - 1;
  const access = index * 2 + Number(write);
  if (!rewriter.frame.canYield || !rewriter.options.racyLines?.includes(line)) return `${check}(${access}, `;
  rewriter.frame.yields = true;
  return `${check}(yield* __pause(${access}), `;
}

export function keyOf(node: acorn.MemberExpression): Part {
  return node.computed ? node.property : JSON.stringify((node.property as acorn.Identifier).name);
}

export function isBuiltIn(rewriter: Rewriter, node: acorn.AnyNode): boolean {
  return node.type === 'Identifier' && node.name === 'Math' && rewriter.scopes.globals.has('Math');
}

function isChecked(rewriter: Rewriter, node: acorn.AnyNode): node is acorn.MemberExpression {
  return (
    Boolean(rewriter.options.races) &&
    node.type === 'MemberExpression' &&
    node.object.type !== 'Super' &&
    !isBuiltIn(rewriter, node.object)
  );
}

export function identifier(
  rewriter: Rewriter,
  node: acorn.Identifier,
  parent: acorn.AnyNode,
): string | undefined {
  const variable = rewriter.options.races && rewriter.scopes.shared.get(node);
  const isLoopTarget = /^For(In|Of)/.test(parent.type) && 'left' in parent && parent.left === node;
  if (!variable || written.has(node) || isLoopTarget) return undefined;
  return `(${openCheck(rewriter, '__variable', node, false)}${variable.shadow}, ${node.name}))`;
}

export function member(rewriter: Rewriter, node: acorn.MemberExpression): string | undefined {
  if (!isChecked(rewriter, node)) return undefined;
  const open = `(${openCheck(rewriter, '__property', node, written.has(node))}`;
  if (node.computed) return rewriter.compose(node, [open, node.object, ', ', node.property, '))[__key()]']);
  const name = rewriter.text(node.property);
  return rewriter.compose(node, [open, node.object, `, "${name}")).${name}`]);
}

/** The object of a method call: calling `push` on a shared array writes it. */
export function receiver(rewriter: Rewriter, callee: acorn.MemberExpression): [acorn.AnyNode, string] {
  const { object, property } = callee;
  const code = rewriter.emit(object, callee);
  if (!rewriter.options.races || property.type !== 'Identifier' || !/^[a-z]/.test(property.name))
    return [object, code];
  return [object, `${openCheck(rewriter, '__collection', object, MUTATORS.test(property.name))}(${code}))`];
}

/** A collection that is looped over or spread, which reads it. */
export function iterated(rewriter: Rewriter, node: acorn.AnyNode, parent: acorn.AnyNode): string {
  const code = rewriter.emit(node, parent);
  return rewriter.options.races ? `${openCheck(rewriter, '__collection', node, false)}(${code}))` : code;
}

function targetsOf(pattern: acorn.AnyNode): acorn.AnyNode[] {
  if (pattern.type === 'Identifier' || pattern.type === 'MemberExpression') return [pattern];
  if (pattern.type === 'AssignmentPattern') return targetsOf(pattern.left);
  if (pattern.type === 'Property') return targetsOf(pattern.value);
  return childrenOf(pattern).flatMap(targetsOf);
}

/** An assignment, update or deletion. It counts as a write once its value is known, since that may block. */
export function write(rewriter: Rewriter, node: acorn.AnyNode, target: acorn.AnyNode): string | undefined {
  if (!rewriter.options.races) return undefined;
  const isPlainStore = node.type === 'AssignmentExpression' && node.operator === '=';
  if (isPlainStore && isChecked(rewriter, target) && target.property.type !== 'PrivateIdentifier') {
    const open = openCheck(rewriter, '__store', target, true);
    return rewriter.compose(node, [open, target.object, ', ', keyOf(target), ', ', node.right, ')']);
  }
  const targets = targetsOf(target);
  for (const each of targets) written.add(each);
  return targets.reduce((code, each) => {
    const variable = rewriter.scopes.shared.get(each);
    return variable ? `${openCheck(rewriter, '__variable', each, true)}${variable.shadow}, ${code})` : code;
  }, rewriter.copy(node));
}
