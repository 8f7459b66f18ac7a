import type * as acorn from 'acorn';
import { iterated } from './accesses';
import { childrenOf } from './parse';
import type { Rewriter } from './rewriter';

function continuesIn(node: acorn.AnyNode, label: string | undefined, nested = false): acorn.AnyNode[] {
  if (node.type === 'ContinueStatement')
    return (node.label ? node.label.name === label : !nested) ? [node] : [];
  if (/Function|Class/.test(node.type)) return [];
  return childrenOf(node).flatMap((child) =>
    continuesIn(child, label, nested || /^(For|While|DoWhile)/.test(node.type)),
  );
}

/** After `continue`, QuickJS lets the next turn share this turn's `let` variables. After `break` it does not. */
function avoidContinue(rewriter: Rewriter, node: acorn.ForStatement, label?: string): void {
  const continues = continuesIn(node.body, label);
  const turn = `__turn${node.start}`;
  for (const statement of continues)
    rewriter.replaced.set(statement, rewriter.compose(statement, [`break ${turn}`, ';']));
  if (continues.length > 0)
    rewriter.replaced.set(node.body, `${turn}: { ${rewriter.emit(node.body, node)} }`);
}

/** Code to run before a loop. */
function entry(rewriter: Rewriter, statement: acorn.Statement, label?: string): string {
  if (statement.type === 'LabeledStatement') return entry(rewriter, statement.body, statement.label.name);
  if (statement.type === 'ForStatement') avoidContinue(rewriter, statement, label);
  // QuickJS knows only the line of the last call, and an endless loop must be reported at its own.
  const mark = `__at(${rewriter.line(statement)})`;
  if (!('right' in statement)) return mark;
  // It also miscompiles a yield in the head of a for-of, so the collection is worked out first.
  const collection = iterated(rewriter, statement.right, statement);
  rewriter.replaced.set(statement.right, '__held');
  return `${mark}, __held = (${collection})`;
}

/** A loop, or a label, which must stay next to its loop. */
export function loop(rewriter: Rewriter, node: acorn.Statement, parent: acorn.AnyNode): string | undefined {
  if (parent.type === 'LabeledStatement') return undefined;
  return `if (void (${entry(rewriter, node)})); else ${rewriter.copy(node)}`;
}
