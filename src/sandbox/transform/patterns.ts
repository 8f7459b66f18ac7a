// Destructuring. A pattern has no name for the object that it takes apart, so the runtime is given that by
// properties added to the pattern: see guest/members.ts.
import type * as acorn from 'acorn';
import { mayBlock } from './members';
import type { Part, Rewriter } from './rewriter';
import { access, nameOf, pause } from './watching';

type Entry = acorn.AssignmentProperty | acorn.RestElement;

function hook(call: string): string {
  return `[${call}]: {} = 0, `;
}

function entry(rewriter: Rewriter, node: Entry, canBlock: boolean): Part[] {
  const { races } = rewriter.options;
  if (node.type === 'RestElement')
    return [races ? hook(`__readingAll(${access(rewriter, node)})`) : '', node];
  const { key, value, computed } = node;
  const name = nameOf(key, computed);
  const reading = (): string => `(${pause(rewriter, key, false, false)}__reading(${access(rewriter, key)}, `;
  if (name === undefined) {
    return races ? [`[${reading()}`, key, '))]: {} = 0, [__lastKey()]: ', value] : ['[', key, ']: ', value];
  }
  const quoted = JSON.stringify(name);
  const watch = races ? hook(`${reading()}${quoted}))`) : '';
  if (!canBlock || !mayBlock(rewriter, key, computed)) return [`${watch}${quoted}: `, value];
  const fetched = rewriter.delegation().join('__lastFetched()');
  return [`${watch}${hook(`__fetching(${quoted})`)}[__giving(${fetched})]: `, value];
}

export function objectPattern(rewriter: Rewriter, node: acorn.ObjectPattern): string {
  // The rest would read a fetched property again.
  const canBlock = rewriter.frame.canYield && node.properties.every(({ type }) => type === 'Property');
  const entries = node.properties.flatMap((each, index) => [
    index ? ', ' : '',
    ...entry(rewriter, each, canBlock),
  ]);
  return rewriter.compose(node, ['{ ', ...entries, ' }']);
}

/** An array pattern reads through an iterator, which takes its site from the last mark. */
export function markSource(
  rewriter: Rewriter,
  pattern: acorn.AnyNode,
  source: acorn.AnyNode,
  parent: acorn.AnyNode,
): void {
  if (!rewriter.options.races || !pattern.type.endsWith('Pattern')) return;
  rewriter.replaced.set(
    source,
    `(__h = (0, ${rewriter.emit(source, parent)}), ${rewriter.mark(source, source)}__h)`,
  );
}
