import type * as acorn from 'acorn';
import { wrappers } from './functions';
import { wholeRead } from './members';
import { childrenOf } from './parse';
import type { Part, Rewriter } from './rewriter';
import { afterStoring, declareShadows, shadowsOf } from './variables';
import { access } from './watching';

function continuesIn(node: acorn.AnyNode, labels: string[], nested = false): acorn.AnyNode[] {
  if (node.type === 'ContinueStatement')
    return (node.label ? labels.includes(node.label.name) : !nested) ? [node] : [];
  if (/Function|Class/.test(node.type)) return [];
  return childrenOf(node).flatMap((child) =>
    continuesIn(child, labels, nested || /^(For|While|DoWhile)/.test(node.type)),
  );
}

/** After `continue`, QuickJS lets the next turn share this turn's `let` variables. After `break` it does not. */
function avoidContinue(rewriter: Rewriter, node: acorn.ForStatement, labels: string[]): void {
  const continues = continuesIn(node.body, labels);
  const turn = `__turn${node.start}`;
  for (const statement of continues)
    rewriter.replaced.set(statement, rewriter.compose(statement, [`break ${turn}`, ';']));
  if (continues.length > 0)
    rewriter.replaced.set(node.body, `${turn}: { ${rewriter.emit(node.body, node)} }`);
}

/** Each turn of a `for (let …)` works on a copy of its variables, and so needs shadows of its own. */
function renewShadows(rewriter: Rewriter, node: acorn.ForStatement): void {
  const shadows = shadowsOf(rewriter, node);
  if (shadows.length === 0) return;
  const { init, test, update, body } = node;
  const copying = rewriter.scopes.declared
    .get(node)!
    .map(({ shadow }) => `__touchVariable(${access(rewriter, init!)}, ${shadow})`);
  const head = rewriter.emit(init!, node).replace(/^\w+/, `$& ${shadows.join(', ')},`);
  const renewal = `; ${[...copying, ...shadows].join(', ')}${update ? ', ' : ''}`;
  const parts: Part[] = ['for (', [init!, head], '; ', test ?? '', renewal, update ?? '', ') ', body, ''];
  rewriter.replaced.set(node, rewriter.compose(node, parts));
}

/** Gives the code that works out the collection, since QuickJS miscompiles a yield in the head of such a loop. */
function overCollection(rewriter: Rewriter, node: acorn.ForOfStatement | acorn.ForInStatement): string {
  const { left, right, body } = node;
  const collection = wholeRead(
    rewriter,
    right,
    node,
    node.type === 'ForInStatement' ? '__readKeys' : undefined,
  );
  rewriter.replaced.set(right, '__h');
  const writes = afterStoring(rewriter, left.type === 'VariableDeclaration' ? left.declarations[0].id : left);
  const opening = declareShadows(rewriter, node) + (writes && `${writes}0; `);
  if (opening) rewriter.replaced.set(body, `{ ${opening}${rewriter.emit(body, node)} }`);
  return `__h = (0, ${collection})`;
}

/** Code to run before a loop. */
function entry(rewriter: Rewriter, statement: acorn.Statement, labels: string[]): string {
  if (statement.type === 'LabeledStatement')
    return entry(rewriter, statement.body, [...labels, statement.label.name]);
  if (statement.type === 'ForStatement') {
    avoidContinue(rewriter, statement, labels);
    renewShadows(rewriter, statement);
  }
  // An endless loop that makes no call must be reported at its own line.
  const mark = rewriter.mark(statement, 'right' in statement ? statement.right : statement);
  return mark + ('right' in statement ? overCollection(rewriter, statement) : '0');
}

/** A loop, or a label, which must stay next to its loop. */
export function loop(rewriter: Rewriter, node: acorn.Statement, parent: acorn.AnyNode): string | undefined {
  if (parent.type === 'LabeledStatement') return undefined;
  const before = entry(rewriter, node, []);
  return `if (void (${before})); else ${rewriter.replaced.get(node) ?? rewriter.copy(node)}`;
}

/** Its cases share a scope that has no first statement, but it has a first test, which no value matches. */
export function switchStatement(rewriter: Rewriter, node: acorn.SwitchStatement): string {
  const discriminant: Part = [node.discriminant, rewriter.emit(node.discriminant, node)];
  const cases = node.cases.map((each): Part => [each, rewriter.emit(each, node)]);
  const first = wrappers(
    rewriter,
    node.cases.flatMap(({ consequent }) => consequent),
  );
  const opening = first.length > 0 ? `case (${first.join(', ')}, NaN): ` : '';
  const parts = [`{ ${declareShadows(rewriter, node)}switch (`, discriminant, `) { ${opening}`, ...cases];
  return rewriter.compose(node, [...parts, '} }']);
}
