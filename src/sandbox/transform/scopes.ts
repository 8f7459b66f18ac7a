import type { AnyNode, Program } from 'acorn';
import { analyze, type Scope, type Variable } from 'eslint-scope';
import type * as estree from 'estree';

/** A variable that is reassigned and that an inner function uses, so that two threads could race on it. */
interface SharedVariable {
  name: string;
  /** The constant, declared beside it, that stands for it in race checks. */
  shadow: string;
}

export interface Scopes {
  /** Each name that the program uses and does not declare, with its first use. */
  globals: Map<string, AnyNode>;
  /** By each identifier that uses the variable, its initialisation aside. */
  shared: Map<AnyNode, SharedVariable>;
  /** By the block that declares them. */
  shadows: Map<AnyNode, string[]>;
  /** The variables in scope at a position and declared before it, innermost last. */
  visibleAt(position: number): string[];
}

function blockOf(scope: Scope): AnyNode | undefined {
  const node = scope.block as AnyNode;
  const block = scope.type === 'function' && 'body' in node ? (node.body as AnyNode) : node;
  return block.type === 'BlockStatement' || block.type === 'Program' ? block : undefined;
}

function isShared({ references, scope }: Variable): boolean {
  return (
    references.some((reference) => reference.isWrite() && !reference.init) &&
    references.some(({ from }) => from.variableScope !== scope.variableScope)
  );
}

export function analyseScopes(tree: Program): Scopes {
  const { scopes, globalScope } = analyze(tree as estree.Program, {
    ecmaVersion: 2024,
    sourceType: 'module',
  });
  const globals = new Map<string, AnyNode>();
  for (const { identifier } of globalScope?.through ?? []) {
    if (!globals.has(identifier.name)) globals.set(identifier.name, identifier as AnyNode);
  }

  const shared = new Map<AnyNode, SharedVariable>();
  const shadows = new Map<AnyNode, string[]>();
  for (const scope of scopes) {
    // A `for (let …)` variable has no block. Each turn of the loop gets a copy, so stepping it is no race.
    const block = blockOf(scope);
    if (!block) continue;
    for (const { name, references } of scope.variables.filter(isShared)) {
      const variable = { name, shadow: `__shadow${shared.size}` };
      shadows.set(block, [...(shadows.get(block) ?? []), variable.shadow]);
      for (const { identifier, init } of references) if (!init) shared.set(identifier as AnyNode, variable);
    }
  }

  function visibleAt(position: number): string[] {
    const around = scopes.filter(({ block }) => block.range![0] <= position && position <= block.range![1]);
    const declared = around
      .flatMap(({ variables }) => variables)
      .filter(({ defs: [definition] }) => {
        if (definition?.type === 'Parameter') return true;
        return definition?.type === 'Variable' && definition.node.range![1] <= position;
      });
    return [...new Set(declared.map(({ name }) => name))];
  }

  return { globals, shared, shadows, visibleAt };
}
