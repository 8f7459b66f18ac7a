// Property accesses, rewritten where they are watched for races or may reach an accessor that blocks.
import type * as acorn from 'acorn';
import type { Part, Rewriter } from './rewriter';
import { access, isMath, nameOf, pause, stored } from './watching';

type Member = acorn.MemberExpression;

function isWatched(rewriter: Rewriter, node: Member): boolean {
  return Boolean(rewriter.options.races) && !isMath(rewriter, node.object);
}

export function mayBlock({ blocking }: Rewriter, key: acorn.AnyNode, computed: boolean): boolean {
  const name = nameOf(key, computed);
  return name === undefined ? blocking.size > 0 : blocking.has(name);
}

function reachesAccessor(rewriter: Rewriter, node: Member): boolean {
  return rewriter.frame.canYield && mayBlock(rewriter, node.property, node.computed);
}

/** A member whose object and key have been worked out once, to be loaded from and stored to. */
class Reference {
  /** Code that works them out, with a comma after it. */
  readonly opening: Part[] = [];
  private readonly object: string;
  private readonly key: string;
  private readonly text: string;

  constructor(
    private readonly rewriter: Rewriter,
    private readonly node: Member,
    writes: boolean,
  ) {
    const { object, property, computed } = node;
    const inherited = object.type === 'Super';
    if (isWatched(rewriter, node)) this.opening.push(pause(rewriter, node, writes, !inherited));
    this.object = inherited ? rewriter.frame.self : this.hold(object);
    this.key = computed ? this.hold(property) : JSON.stringify(nameOf(property, false));
    const suffix = computed ? `[${this.key}]` : `.${rewriter.text(property)}`;
    this.text = (inherited ? rewriter.frame.inherited : this.object) + suffix;
  }

  load(): string {
    const [watch, expect] = this.announce('get');
    if (!expect) return `(${watch}${this.text})`;
    const [before, after] = this.rewriter.delegation();
    return `${before}(${watch}${expect}${this.text})${after}`;
  }

  store(value: string): string {
    const [watch, expect] = this.announce('set');
    const assignment = `${watch}${expect}${this.text} = ${value}`;
    return expect ? `${assignment}, ${this.rewriter.delegation().join('__takeSetterRun()')}` : assignment;
  }

  private hold(part: acorn.AnyNode): string {
    const name = this.rewriter.temporary();
    this.opening.push(`${name} = (0, `, part, '), ');
    return name;
  }

  private announce(kind: 'get' | 'set'): [watch: string, expect: string] {
    const { rewriter, node, object, key } = this;
    const [helper, writes] = kind === 'get' ? ['__read', false] : ['__write', true];
    return [
      isWatched(rewriter, node) ? `${helper}(${access(rewriter, node, writes)}, ${object}, ${key}), ` : '',
      reachesAccessor(rewriter, node) ? `__expecting(${object}, "${kind} ", ${key}), ` : '',
    ];
  }
}

/** Still a reference, so that it can be called as a tag, deleted or be a pattern's target. */
function watchedInPlace(rewriter: Rewriter, node: Member, opening: string, rest = ''): string {
  const { object, property, computed } = node;
  if (computed) return rewriter.compose(node, [opening, object, ', ', property, `${rest}))[__lastKey()]`]);
  const name = JSON.stringify(nameOf(property, false));
  return rewriter.compose(node, [opening, object, `, ${name}${rest})).${rewriter.text(property)}`]);
}

function read(rewriter: Rewriter, node: Member, called: boolean): string {
  const watched = isWatched(rewriter, node);
  if (reachesAccessor(rewriter, node) || (watched && node.object.type === 'Super' && !called)) {
    const reference = new Reference(rewriter, node, false);
    return rewriter.compose(node, ['(', ...reference.opening, `${reference.load()})`]);
  }
  if (!watched || node.object.type === 'Super') return link(rewriter, node);
  const opening = called ? '(__readMethod' : `(${pause(rewriter, node)}__read`;
  return watchedInPlace(rewriter, node, `${opening}(${access(rewriter, node)}, `);
}

/** As written, but without the `?.` that a chain has already spelled out. */
function link(rewriter: Rewriter, node: Member): string {
  if (!node.optional) return rewriter.copy(node);
  const key: Part[] = node.computed ? ['[', node.property, ']'] : [`.${rewriter.text(node.property)}`];
  return rewriter.compose(node, [node.object, ...key]);
}

export function method(rewriter: Rewriter, node: Member): string {
  return read(rewriter, node, true);
}

export function member(rewriter: Rewriter, node: Member, parent: acorn.AnyNode): string {
  const removed = parent.type === 'UnaryExpression' && parent.operator === 'delete';
  const writes = removed || stored.has(node);
  if (!writes && !(parent.type === 'TaggedTemplateExpression' && parent.tag === node)) {
    const code = read(rewriter, node, false);
    return node.property.type === 'PrivateIdentifier' ? `(__exposed(${code}))` : code;
  }
  if (!isWatched(rewriter, node) || node.object.type === 'Super') return link(rewriter, node);
  const opening = `(${pause(rewriter, node, writes)}__${writes ? 'write' : 'read'}(${access(rewriter, node, writes)}, `;
  return watchedInPlace(rewriter, node, opening, removed ? ', true' : '');
}

/** An assignment to a member, or an update of one. It writes once its value is known, since that may block. */
export function storeMember(
  rewriter: Rewriter,
  node: acorn.AssignmentExpression | acorn.UpdateExpression,
  target: Member,
): string | undefined {
  stored.add(target);
  if (!isWatched(rewriter, target) && !reachesAccessor(rewriter, target)) return undefined;
  const reference = new Reference(rewriter, target, true);
  const value = rewriter.temporary();
  const [load, save] = [(): string => reference.load(), reference.store(value)];
  const compose = (...parts: Part[]): string => rewriter.compose(node, ['(', ...reference.opening, ...parts]);
  if (node.type === 'UpdateExpression') {
    const result = rewriter.temporary();
    const update = node.prefix ? node.operator + value : value + node.operator;
    return compose(`${value} = ${load()}, ${result} = ${update}, ${save}, ${result})`);
  }
  const { operator, right } = node;
  if (operator === '=') return compose(`${value} = (0, `, right, `), ${save}, ${value})`);
  if (/^(\|\||&&|\?\?)=$/.test(operator))
    return compose(`${load()} ${operator.slice(0, 2)} (${value} = (0, `, right, `), ${save}, ${value}))`);
  return compose(`${value} = ${load()}, ${value} ${operator} `, right, `, ${save}, ${value})`);
}

export function hasKey(rewriter: Rewriter, node: acorn.BinaryExpression): string | undefined {
  if (node.operator !== 'in' || !rewriter.options.races || node.left.type === 'PrivateIdentifier') return;
  const [key, number] = [rewriter.temporary(), access(rewriter, node.right)];
  const parts = [`(${key} = `, node.left, ', __h = ', node.right];
  return rewriter.compose(node, [...parts, `, ${key} in __read(${number}, __h, ${key}))`]);
}

/** A collection that is looped over or spread. `helper` is for one whose contents no iterator reads. */
export function wholeRead(
  rewriter: Rewriter,
  node: acorn.AnyNode,
  parent: acorn.AnyNode,
  helper?: string,
): string {
  const code = rewriter.emit(node, parent);
  if (!rewriter.options.races) return code;
  const value = `(${pause(rewriter, node)}__h = (0, ${code}), `;
  return helper
    ? `${value}${helper}(${access(rewriter, node)}, __h))`
    : `${value}${rewriter.mark(node, node)}__h)`;
}
