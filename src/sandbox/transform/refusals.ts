import type { AnyNode } from 'acorn';
import { childrenOf, errorAt } from './parse';
import type { Scopes } from './scopes';

const CALLS_BLOCK = 'Calls here block as they do in C++; for work in parallel, start a `new Thread(fn)`.';

const REFUSED_GLOBALS = new Map([
  ['eval', '`eval` is not available: write the code in the program itself.'],
  ['Function', '`Function` is not available: write the code in the program itself.'],
  ['Promise', `\`Promise\` is not available. ${CALLS_BLOCK}`],
  ['Proxy', '`Proxy` is not available: write a class whose methods pass the calls on.'],
  ['SharedArrayBuffer', '`SharedArrayBuffer` is not available: threads share every object already.'],
  ['Atomics', '`Atomics` is not available: use an `Atomic`.'],
  ['setTimeout', '`setTimeout` is not available: `Sleep(ms)` passes virtual time.'],
]);

/** There is no calendar, so the name may only lead to `Date.now`. */
function misusesDate(node: AnyNode, { globals }: Scopes): boolean {
  if (node.type === 'VariableDeclarator' && node.id.type === 'ObjectPattern') return false;
  if (node.type === 'MemberExpression' && 'name' in node.property && node.property.name === 'now')
    return false;
  return childrenOf(node).some((child) => globals.get('Date')?.includes(child));
}

function refusal(node: AnyNode, scopes: Scopes): string | undefined {
  if (misusesDate(node, scopes))
    return '`Date` is not available, but for `Date.now()`, which gives virtual time.';
  if (node.type === 'VariableDeclaration' && node.kind.endsWith('using'))
    return '`using` is not available: release the object in a `finally` block.';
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

function refuseSyntax(node: AnyNode, scopes: Scopes): void {
  const message = refusal(node, scopes);
  if (message) throw errorAt(node, message);
  for (const child of childrenOf(node)) refuseSyntax(child, scopes);
}

/** Throws for the parts of the language that the scheduler could not follow. */
export function refuseUnsupported(tree: AnyNode, scopes: Scopes): void {
  refuseSyntax(tree, scopes);
  if (scopes.copiedParameter)
    throw errorAt(
      scopes.copiedParameter,
      "A function in a parameter's default cannot use a parameter that is assigned to: make that function in the body.",
    );
  for (const [name, [use]] of scopes.globals) {
    const message = REFUSED_GLOBALS.get(name);
    if (message) throw errorAt(use, message);
  }
}
