import type { AnyNode } from 'acorn';
import { childrenOf, lineOf } from './parse';
import type { Scopes } from './scopes';

export interface RewriteOptions {
  /** The book's own helpers: what they do is charged to the reader's line that called them. */
  library?: boolean;
  /** Check shared variables and properties for data races. */
  races?: boolean;
  /** Accesses on these lines become choice points. */
  racyLines?: readonly number[];
  /** Keep each thread's variables readable while it waits. */
  variables?: boolean;
}

/** A read or write in the source that may be of shared data. */
export interface Access {
  line: number;
  text: string;
  write: boolean;
}

/** The function being rewritten. It becomes a generator if anything in it yields. */
interface Frame {
  canYield: boolean;
  yields: boolean;
}

/** Text, or a node with the code to put for it. */
export type Part = string | AnyNode | [AnyNode, string];

export type Rule = (rewriter: Rewriter, node: never, parent: AnyNode) => string | undefined;

/** Walks a tree and writes it out again, with every piece on the line where it was. */
export class Rewriter {
  readonly accesses: Access[] = [];
  /** Nodes whose code has already been decided. */
  readonly replaced = new Map<AnyNode, string>();
  /** Function declarations that became generators. */
  readonly generators = new Set<AnyNode>();
  frame: Frame = { canYield: false, yields: false };

  constructor(
    readonly code: string,
    readonly scopes: Scopes,
    readonly options: RewriteOptions,
    private readonly rules: Partial<Record<AnyNode['type'], Rule>>,
  ) {}

  emit(node: AnyNode, parent: AnyNode): string {
    return this.replaced.get(node) ?? this.rules[node.type]?.(this, node as never, parent) ?? this.copy(node);
  }

  text(node: AnyNode): string {
    return this.code.slice(node.start, node.end);
  }

  /** The node as written, with its children rewritten. */
  copy(node: AnyNode): string {
    let result = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      result += this.code.slice(at, child.start) + this.emit(child, node);
      at = child.end;
    }
    return result + this.code.slice(at, node.end);
  }

  /** New text around some of a node's descendants, with the line breaks that lay between them. The last part is text. */
  compose(node: AnyNode, parts: Part[]): string {
    let at = node.start;
    const breaksUpTo = (position: number): string => this.code.slice(at, position).replace(/[^\n]+/g, '');
    const pieces = parts.map((part, index) => {
      if (typeof part === 'string') return index === parts.length - 1 ? breaksUpTo(node.end) + part : part;
      const [child, code] = Array.isArray(part) ? part : [part, this.emit(part, node)];
      const breaks = breaksUpTo(child.start);
      at = child.end;
      return breaks + (child.type === 'SequenceExpression' ? `(${code})` : code);
    });
    return pieces.join('');
  }

  within(canYield: boolean, emit: () => string): { code: string; yields: boolean } {
    const outer = this.frame;
    this.frame = { canYield, yields: false };
    const code = emit();
    const { yields } = this.frame;
    this.frame = outer;
    return { code, yields };
  }

  /** The code for a call's line, as the runtime is told it. */
  line(node: AnyNode): string {
    if (this.options.library) return '0';
    if (!this.options.variables) return String(lineOf(node));
    const readers = this.scopes.visibleAt(node.start).map((name) => `${name}: () => ${name}`);
    return `__seen(${lineOf(node)}, {${readers.join(', ')}})`;
  }
}

export function commaSeparated(parts: Part[]): Part[] {
  return parts.flatMap((part, index) => (index > 0 ? [', ', part] : [part]));
}
