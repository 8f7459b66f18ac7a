// What the rewriting of variables, members and patterns has in common.
import type * as acorn from 'acorn';
import { childrenOf, lineOf } from './parse';
import type { Rewriter } from './rewriter';

/** Identifiers and members that a pattern or an assignment stores to, and that are therefore not read. */
export const stored = new WeakSet<acorn.AnyNode>();

export function targetsOf(pattern: acorn.AnyNode): acorn.AnyNode[] {
  if (pattern.type === 'Identifier' || pattern.type === 'MemberExpression') return [pattern];
  if (pattern.type === 'AssignmentPattern') return targetsOf(pattern.left);
  if (pattern.type === 'Property') return targetsOf(pattern.value);
  return childrenOf(pattern).flatMap(targetsOf);
}

/** As the runtime takes it: twice the site, plus one for a write. */
export function access(rewriter: Rewriter, node: acorn.AnyNode, writes = false): number {
  return 2 * rewriter.site(node) + Number(writes);
}

/** On a line that is known to race, code that lets another thread in, with a comma after it. */
export function pause(
  rewriter: Rewriter,
  node: acorn.AnyNode,
  writes = false,
  inFirstVersion = true,
): string {
  const { races, racyLines, firstVersion } = rewriter.options;
  if (!races || !rewriter.frame.canYield || !racyLines?.includes(lineOf(node))) return '';
  if (firstVersion && !inFirstVersion) return '';
  rewriter.frame.yields = true;
  return `yield* __pause(${access(rewriter, node, writes)}), `;
}

export function isMath(rewriter: Rewriter, node: acorn.AnyNode): boolean {
  return node.type === 'Identifier' && node.name === 'Math' && rewriter.scopes.globals.has('Math');
}

/** The name of a member or a property, unless it is computed. */
export function nameOf(key: acorn.AnyNode, computed: boolean): string | undefined {
  if (key.type === 'Literal' && !('regex' in key)) return String(key.value);
  if (computed) return undefined;
  return (key.type === 'PrivateIdentifier' ? '#' : '') + (key as acorn.Identifier).name;
}
