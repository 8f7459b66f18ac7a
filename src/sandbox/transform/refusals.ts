import type { AnyNode } from 'acorn';
import { childrenOf, errorAt } from './parse';
import type { Scopes } from './scopes';

const CALLS_BLOCK = 'Calls here block as they do in C++; for work in parallel, start a `new Thread(fn)`.';

const REFUSED_GLOBALS = new Map([
  ['eval', '`eval` is not available: write the code in the program itself.'],
  ['Function', '`Function` is not available: write the code in the program itself.'],
  ['Promise', `\`Promise\` is not available. ${CALLS_BLOCK}`],
  ['setTimeout', '`setTimeout` is not available: `Sleep(ms)` passes virtual time.'],
]);

function refusal(node: AnyNode): string | undefined {
  if ('async' in node && node.async) return `\`async\` is not available. ${CALLS_BLOCK}`;
  if ('generator' in node && node.generator)
    return 'Generators (`function*`) are not available: return an array.';
  if (node.type === 'AwaitExpression' || ('await' in node && node.await)) {
    return `\`await\` is not available. ${CALLS_BLOCK}`;
  }
  if (/^(Import|Export|MetaProperty)/.test(node.type) && !('meta' in node && node.meta.name === 'new')) {
    return '`import` and `export` are not available: a program is one file, and the API is global.';
  }
  if (node.type === 'Identifier' && node.name.startsWith('__')) {
    return `Names that start with two underscores are reserved: rename \`${node.name}\`.`;
  }
  return undefined;
}

function refuseSyntax(node: AnyNode): void {
  const message = refusal(node);
  if (message) throw errorAt(node, message);
  childrenOf(node).forEach(refuseSyntax);
}

/** Throws for the parts of the language that the scheduler could not follow. */
export function refuseUnsupported(tree: AnyNode, scopes: Scopes): void {
  refuseSyntax(tree);
  for (const [name, use] of scopes.globals) {
    const message = REFUSED_GLOBALS.get(name);
    if (message) throw errorAt(use, message);
  }
}
