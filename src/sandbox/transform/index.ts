import type * as acorn from 'acorn';
import { isStackOverflow } from '../stack-overflow';
import { identifier, iterated, member, write } from './accesses';
import { call, chain, construct, offerName } from './calls';
import * as functions from './functions';
import { loop } from './loops';
import { parseProgram, SourceError } from './parse';
import { refuseUnsupported } from './refusals';
import { Rewriter, type Access, type RewriteOptions, type Rule } from './rewriter';
import { analyseScopes } from './scopes';

export interface Transformed {
  /** The body of a generator, or for a library of a plain function. It needs the runtime's `__` names. */
  code: string;
  globals: string[];
  accesses: Access[];
}

/** Rewritten code often starts with a bracket, which would continue a line that left out its semicolon. */
function terminated(rewriter: Rewriter, node: acorn.AnyNode, parent: acorn.AnyNode): string {
  const code = rewriter.copy(node);
  const isLoopHead = /^For/.test(parent.type) && 'body' in parent && parent.body !== node;
  return isLoopHead || code.endsWith(';') ? code : `${code};`;
}

function named(
  rewriter: Rewriter,
  target: acorn.AnyNode,
  value: acorn.AnyNode | null | undefined,
  parent: acorn.AnyNode,
): undefined {
  const name = rewriter.text(target).replace(/^(this\.)?#?/, '');
  if (!value || target.type.endsWith('Pattern')) return;
  const index =
    target.type === 'MemberExpression' && target.computed && target.property.type === 'Identifier';
  const code = index
    ? `${JSON.stringify(name.slice(0, name.lastIndexOf('[') + 1))} + String(${rewriter.text(target.property)}) + "]"`
    : JSON.stringify(name);
  offerName(rewriter, value, parent, code);
}

function property(rewriter: Rewriter, node: acorn.Property | acorn.AssignmentProperty): string | undefined {
  if (node.method || node.kind !== 'init') return functions.method(rewriter, node as acorn.Property);
  return node.shorthand ? `${rewriter.text(node.key)}: ${rewriter.emit(node.value, node)}` : undefined;
}

const RULES: Partial<Record<acorn.AnyNode['type'], Rule>> = {
  FunctionDeclaration: functions.functionDeclaration,
  FunctionExpression: functions.functionExpression,
  ArrowFunctionExpression: functions.arrowFunction,
  MethodDefinition: functions.method,
  ClassBody: functions.classBody,
  BlockStatement: functions.block,
  ForStatement: loop,
  ForOfStatement: loop,
  ForInStatement: loop,
  WhileStatement: loop,
  DoWhileStatement: loop,
  LabeledStatement: loop,
  SpreadElement: (rewriter, node: acorn.SpreadElement) =>
    rewriter.compose(node, ['...', [node.argument, iterated(rewriter, node.argument, node)], '']),
  Property: property,
  CallExpression: call,
  NewExpression: construct,
  ChainExpression: chain,
  Identifier: identifier,
  MemberExpression: member,
  AssignmentExpression: (rewriter, node: acorn.AssignmentExpression) =>
    named(rewriter, node.left, node.right, node) ?? write(rewriter, node, node.left),
  UpdateExpression: (rewriter, node: acorn.UpdateExpression) => write(rewriter, node, node.argument),
  UnaryExpression: (rewriter, node: acorn.UnaryExpression) =>
    node.operator === 'delete' ? write(rewriter, node, node.argument) : undefined,
  VariableDeclarator: (rewriter, node: acorn.VariableDeclarator) => named(rewriter, node.id, node.init, node),
  PropertyDefinition: (rewriter, node: acorn.PropertyDefinition, parent) =>
    named(rewriter, node.key, node.value, node) ?? terminated(rewriter, node, parent),
  ExpressionStatement: terminated,
  VariableDeclaration: terminated,
  ReturnStatement: terminated,
  ThrowStatement: terminated,
};

/** Makes a program's blocking calls yield, keeping its line numbers. Throws a `SourceError`. */
export function transform(source: string, options: Omit<RewriteOptions, 'races'> = {}): Transformed {
  try {
    const { code, tree } = parseProgram(source);
    const scopes = analyseScopes(tree);
    refuseUnsupported(tree, scopes);
    const rewriter = new Rewriter(code, scopes, { ...options, races: scopes.globals.has('Thread') }, RULES);
    const body = rewriter.within(!options.library, () =>
      rewriter.copy({ ...tree, start: 0, end: code.length }),
    );
    return {
      code: functions.prologue(rewriter, tree) + body.code,
      globals: [...scopes.globals.keys()],
      accesses: rewriter.accesses,
    };
  } catch (error) {
    if (isStackOverflow(error)) throw new SourceError('The program is nested too deeply to read.', 1);
    throw error;
  }
}
