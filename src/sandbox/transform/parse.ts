import { parse, type AnyNode, type Program } from 'acorn';
import { transform as stripTypes } from 'sucrase';
import { isStackOverflow } from '../stack-overflow';

const MAX_SOURCE_LENGTH = 200_000;

/** A program that cannot be run as written. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly column = 1,
  ) {
    super(message);
  }
}

export function errorAt(node: AnyNode, message: string): SourceError {
  return new SourceError(message, lineOf(node), (node.loc?.start.column ?? 0) + 1);
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

const knownChildren = new WeakMap<AnyNode, AnyNode[]>();

/** In source order. */
export function childrenOf(node: AnyNode): AnyNode[] {
  let children = knownChildren.get(node);
  if (!children) {
    children = (Object.values(node).flat() as AnyNode[]).filter((child) => child?.type);
    knownChildren.set(
      node,
      children.sort((a, b) => a.start - b.start),
    );
  }
  return children;
}

export function contains(node: AnyNode, test: (node: AnyNode) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

const CPP =
  /\w->\w|\w::\w|#include|ComPtr<|IID_PPV_ARGS|^\s*(?:UINT\d*|HRESULT|auto|void|ID3D12\w+\s*\*?)\s+\w/;
const PORTING_HINT =
  ' This looks like C++. Programs here are TypeScript with the same calls: write `.` for `->`, `const` for' +
  ' the type, an array for a count and a pointer, and take out-parameters as results.';

const NAMESPACE = /(?<!\bdeclare\s+)\b(?:namespace|module)[ \t]+[\w$.]+\s*\{/g;

/** Sucrase drops a namespace whole, as if it held only types. It keeps comments and strings. */
function refuseNamespace(text: string, code: string): void {
  for (const { 0: opening, index } of text.matchAll(NAMESPACE)) {
    const line = text.slice(0, index).split('\n').length;
    if (!code.split('\n')[line - 1].includes(opening.split('\n')[0]))
      throw new SourceError(
        '`namespace` is not available: use an object, or a class with static members.',
        line,
      );
  }
}

/** Parses TypeScript. `code` is the JavaScript that the tree describes, line for line as the source. */
export function parseProgram(source: string): { code: string; tree: Program } {
  const text = source.replace(/\r\n?/g, '\n');
  if (text.length > MAX_SOURCE_LENGTH) {
    throw new SourceError(`The program is longer than the limit of ${MAX_SOURCE_LENGTH} characters.`, 1);
  }
  try {
    const { code } = stripTypes(text, {
      transforms: ['typescript'],
      disableESTransforms: true,
      keepUnusedImports: true,
    });
    const tree = parse(code, {
      ecmaVersion: 2026,
      sourceType: 'module',
      allowReturnOutsideFunction: true,
      locations: true,
      ranges: true,
    });
    refuseNamespace(text, code);
    return { code, tree };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number; column: number } };
    if (error instanceof SourceError || isStackOverflow(error)) throw error;
    // Sucrase gives no position when brackets do not match up by the end of the file.
    if (!loc)
      throw new SourceError('The program has a bracket that is never closed.', text.split('\n').length);
    const hint = CPP.test(text.split('\n')[loc.line - 1] ?? '') ? PORTING_HINT : '';
    // Sucrase counts columns from 1. Acorn, whose errors have `raisedAt`, counts from 0.
    const column = loc.column + ('raisedAt' in (error as object) ? 1 : 0);
    throw new SourceError(`${message.replace(/ \(\d+:\d+\)$/, '')}.${hint}`, loc.line, column);
  }
}
