// Tells the runtime of each read and write of a variable that threads may share.
import type * as acorn from 'acorn';
import type { Rewriter } from './rewriter';
import type { SharedVariable } from './scopes';
import { access, pause, stored, targetsOf } from './watching';

function sharedAt(rewriter: Rewriter, node: acorn.AnyNode): SharedVariable | undefined {
  return rewriter.options.races ? rewriter.scopes.shared.get(node) : undefined;
}

/** Declarators for the shadows of the variables that a scope declares. */
export function shadowsOf(rewriter: Rewriter, node: acorn.AnyNode): string[] {
  const variables = (rewriter.options.races && rewriter.scopes.declared.get(node)) || [];
  return variables.map(({ shadow, constant }) => `${shadow} = ${constant ? 0 : '__newPlace()'}`);
}

export function declareShadows(rewriter: Rewriter, node: acorn.AnyNode): string {
  const shadows = shadowsOf(rewriter, node);
  return shadows.length > 0 ? `let ${shadows.join(', ')}; ` : '';
}

function touch(
  rewriter: Rewriter,
  node: acorn.AnyNode,
  { shadow, constant }: SharedVariable,
  writes: boolean,
): string {
  const number = access(rewriter, node, writes);
  if (constant && writes) return `${shadow} = __initialised(${number}), `;
  return `${constant ? `${shadow} && ` : ''}__touchVariable(${number}, ${shadow}), `;
}

export function identifier(rewriter: Rewriter, node: acorn.Identifier): string | undefined {
  const variable = sharedAt(rewriter, node);
  if (!variable || stored.has(node)) return undefined;
  const wait = variable.constant ? '' : pause(rewriter, node, false, variable.inFirstVersion);
  return `(${wait}${touch(rewriter, node, variable, false)}${node.name})`;
}

/** Marks a pattern's targets as stored to, and gives the code to run once they are, with a comma after it. */
export function afterStoring(rewriter: Rewriter, pattern: acorn.AnyNode): string {
  return targetsOf(pattern)
    .map((target) => {
      const variable = sharedAt(rewriter, target);
      stored.add(target);
      return variable ? touch(rewriter, target, variable, true) : '';
    })
    .join('');
}

/** An assignment to variables or to a pattern, or an update. It writes once its value is known, since that may block. */
export function store(
  rewriter: Rewriter,
  node: acorn.AssignmentExpression | acorn.UpdateExpression,
  target: acorn.AnyNode,
): string | undefined {
  const after = afterStoring(rewriter, target);
  if (!after) return undefined;
  const pauses = targetsOf(target).map((each) => {
    const variable = sharedAt(rewriter, each);
    return variable ? pause(rewriter, each, true, variable.inFirstVersion) : '';
  });
  const plain = node.operator === '=' || node.type === 'UpdateExpression';
  const before = pauses.join('') + (plain ? '' : touch(rewriter, target, sharedAt(rewriter, target)!, false));
  if (node.type === 'UpdateExpression' || !/^(\|\||&&|\?\?)=$/.test(node.operator))
    return `(${before}__h = ${rewriter.copy(node)}, ${after}__h)`;
  const { name } = target as acorn.Identifier;
  const test = `(${before}${name} ${node.operator.slice(0, 2)} (__h = ${name} = `;
  return rewriter.compose(node, [test, node.right, `, ${after}__h))`]);
}
