import type { AnyNode, Program } from 'acorn';
import { analyze, type Reference, type Scope, type Variable } from 'eslint-scope';
import type * as estree from 'estree';

/** A variable that an inner function uses, and on which two threads could race. */
export interface SharedVariable {
  /** The variable, declared beside it, that holds its place in race checks. */
  shadow: string;
  /** It is given a value only once, and has a place only if that happened while there were other threads. */
  constant: boolean;
  /** Whether a version 1 replay string counts its accesses. */
  inFirstVersion: boolean;
}

export interface Scopes {
  /** Each name that the program uses and does not declare, with its uses. */
  globals: Map<string, AnyNode[]>;
  /** By each identifier that reads or writes the variable. */
  shared: Map<AnyNode, SharedVariable>;
  /** By the node whose scope they are in. */
  declared: Map<AnyNode, SharedVariable[]>;
  /** A parameter that is assigned to, as a function in a default names it. QuickJS gives that function a copy. */
  copiedParameter?: AnyNode;
  /** The variables in scope at a position and declared before it, innermost last. */
  visibleAt(position: number): string[];
}

const isReassignment = (reference: Reference): boolean => reference.isWrite() && !reference.init;

function hasBlock({ block, type }: Scope): boolean {
  const node = block as AnyNode;
  return /^(BlockStatement|Program)$/.test(
    (type === 'function' ? (node as { body: AnyNode }).body : node).type,
  );
}

/** Whether the function that makes this reference could have been called before the variable has its value. */
function mayComeFirst({ from }: Reference, { scope, defs }: Variable): boolean {
  let outermost = from.variableScope;
  while (outermost.upper && outermost.upper.variableScope !== scope.variableScope)
    outermost = outermost.upper.variableScope;
  const { type, range } = outermost.block;
  return type === 'FunctionDeclaration' || range![0] < defs[0].node.range![1];
}

function sharing(variable: Variable): Omit<SharedVariable, 'shadow'> | undefined {
  const { references, scope, defs } = variable;
  const captures = references.filter(({ from }) => from.variableScope !== scope.variableScope);
  if (captures.length === 0 || scope.type === 'function-expression-name' || scope.type === 'class') return;
  if (references.some(isReassignment)) return { constant: false, inFirstVersion: hasBlock(scope) };
  if (defs[0]?.type !== 'Variable') return undefined;
  if (defs[0].parent.kind === 'var') return { constant: false, inFirstVersion: false };
  const early = scope.type !== 'for' && captures.some((reference) => mayComeFirst(reference, variable));
  return early ? { constant: true, inFirstVersion: false } : undefined;
}

/** Such a reference cannot see a shadow, which is declared in the body. */
function isInHead({ identifier }: Reference, { block }: Scope): boolean {
  return (
    /Function|Catch/.test(block.type) &&
    identifier.range![0] < (block as unknown as { body: AnyNode }).body.start
  );
}

function copiedUse({ defs, references, scope }: Variable): AnyNode[] {
  if (defs[0]?.type !== 'Parameter' || !references.some(isReassignment)) return [];
  return references
    .filter((use) => use.from !== scope && isInHead(use, scope))
    .map(({ identifier }) => identifier as AnyNode);
}

export function analyseScopes(tree: Program): Scopes {
  const { scopes, globalScope } = analyze(tree as estree.Program, {
    ecmaVersion: 2024,
    sourceType: 'module',
  });
  const globals = new Map<string, AnyNode[]>();
  for (const { identifier } of globalScope?.through ?? []) {
    if (!globals.has(identifier.name)) globals.set(identifier.name, []);
    globals.get(identifier.name)!.push(identifier as AnyNode);
  }

  const shared = new Map<AnyNode, SharedVariable>();
  const declared = new Map<AnyNode, SharedVariable[]>();
  let shadows = 0;
  for (const scope of scopes) {
    for (const variable of scope.variables) {
      const how = sharing(variable);
      if (!how) continue;
      const entry = { ...how, shadow: `__s${shadows++}` };
      declared.set(scope.block as AnyNode, [...(declared.get(scope.block as AnyNode) ?? []), entry]);
      for (const reference of variable.references)
        if (!isInHead(reference, scope)) shared.set(reference.identifier as AnyNode, entry);
    }
  }

  function visibleAt(position: number): string[] {
    const around = scopes.filter(({ block }) => block.range![0] <= position && position <= block.range![1]);
    const visible = around
      .flatMap(({ variables }) => variables)
      .filter(({ defs: [definition] }) => {
        if (definition?.type === 'Parameter') return true;
        return definition?.type === 'Variable' && definition.node.range![1] <= position;
      });
    return [...new Set(visible.map(({ name }) => name))];
  }

  const [copiedParameter] = scopes.flatMap(({ variables }) => variables.flatMap(copiedUse));
  return { globals, copiedParameter, shared, declared, visibleAt };
}
