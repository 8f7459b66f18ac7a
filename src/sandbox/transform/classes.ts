// `new` cannot be suspended. In a class whose constructor may block, the constructor's body and each field's
// initialiser become methods, and guest/classes.ts runs them in place of `new`.
import type * as acorn from 'acorn';
import { isCall, offerName } from './calls';
import { body, inferredName, prologue, signatureAndBody } from './functions';
import { mayBlock } from './members';
import { childrenOf, contains } from './parse';
import { OWN_CONTEXT, type Part, type Rewriter } from './rewriter';
import { isMath, nameOf } from './watching';

type Class = acorn.ClassDeclaration | acorn.ClassExpression;

const IN_CONSTRUCTOR = {
  canYield: true,
  self: 'this.self',
  inherited: 'this.inherited',
  target: 'this.target',
};

function mayYield(rewriter: Rewriter, root: acorn.AnyNode): boolean {
  return (
    rewriter.options.racyLines?.some((line) => line >= root.loc!.start.line && line <= root.loc!.end.line) ||
    contains(root, (node) => {
      if (node.type === 'MemberExpression') return mayBlock(rewriter, node.property, node.computed);
      if (node.type === 'ObjectPattern') return rewriter.blocking.size > 0;
      return (
        isCall(node) && !(node.callee.type === 'MemberExpression' && isMath(rewriter, node.callee.object))
      );
    })
  );
}

function accessorsIn(node: acorn.AnyNode): (acorn.MethodDefinition | acorn.Property)[] {
  const isAccessor = 'kind' in node && (node.kind === 'get' || node.kind === 'set');
  return [...(isAccessor ? [node as acorn.Property] : []), ...childrenOf(node).flatMap(accessorsIn)];
}

/** An accessor may block if it makes a call, or reaches another that may. */
export function findBlockingAccessors(rewriter: Rewriter, tree: acorn.Program): void {
  const accessors = rewriter.options.firstVersion ? [] : accessorsIn(tree);
  for (let known = -1; known < rewriter.blocking.size;) {
    known = rewriter.blocking.size;
    for (const { key, computed, value } of accessors) {
      const name = nameOf(key, computed);
      if (name !== undefined && mayYield(rewriter, value)) rewriter.blocking.add(name);
    }
  }
}

function buildsInstance(member: acorn.AnyNode): boolean {
  if (member.type === 'MethodDefinition') return member.kind === 'constructor';
  return member.type === 'PropertyDefinition' && !member.static;
}

function keyParts({ key, computed }: acorn.PropertyDefinition): Part[] {
  return computed ? [key] : [JSON.stringify(nameOf(key, false))];
}

function nameField(rewriter: Rewriter, node: acorn.PropertyDefinition): void {
  const name = nameOf(node.key, node.computed)?.replace('#', '');
  if (node.value && name) offerName(rewriter, node.value, node, JSON.stringify(name));
}

/** As a method that returns its value, or that stores it if the field is private. */
function initialiser(rewriter: Rewriter, node: acorn.PropertyDefinition): string {
  const { key, value } = node;
  const own = key.type === 'PrivateIdentifier' ? `#${key.name}` : '';
  if (own && !value) return rewriter.compose(node, [`${own};`]);
  if (!value) return rewriter.compose(node, ['[__field(', ...keyParts(node), ')]() {}']);
  const name = JSON.stringify(inferredName(value, node));
  const { code, yields } = body(rewriter, { ...OWN_CONTEXT, canYield: true }, () => {
    nameField(rewriter, node);
    const code = rewriter.emit(value, node);
    // The object gives an anonymous function the field's name.
    const named = /Function|Class/.test(value.type) ? `{ ${name}: ${code} }[${name}]` : code;
    return `{ ${own ? `this.${own} =` : 'return'} (${named}); }`;
  });
  const opening = `${own && `${own}; `}${yields ? '*' : ''}[__field(`;
  return rewriter.compose(node, [opening, ...(own ? [] : keyParts(node)), ')]() ', [value, code], '']);
}

/** A field that the language initialises. */
export function plainField(rewriter: Rewriter, node: acorn.PropertyDefinition): string {
  const { value, key, computed } = node;
  const head: Part[] = [
    node.static ? 'static ' : '',
    ...(computed ? ['[', key, ']'] : [[key, rewriter.text(key)] as Part]),
  ];
  if (!value) return rewriter.compose(node, [...head, ';']);
  const { code } = rewriter.within({ ...OWN_CONTEXT, canYield: false }, () => {
    nameField(rewriter, node);
    return rewriter.emit(value, node);
  });
  return rewriter.compose(node, [...head, ' = ', [value, code], ';']);
}

export function staticBlock(rewriter: Rewriter, node: acorn.StaticBlock): string {
  const { code } = body(rewriter, { ...OWN_CONTEXT, canYield: false }, () => {
    const statements = rewriter.compose(node, [...node.body, '}']);
    return `{${prologue(rewriter, node)}${statements}`;
  });
  return `static ${code}`;
}

function rewriteMember(rewriter: Rewriter, member: acorn.AnyNode): string {
  if (member.type === 'PropertyDefinition') return initialiser(rewriter, member);
  const { value } = member as acorn.MethodDefinition;
  const { code, yields } = signatureAndBody(rewriter, value, IN_CONSTRUCTOR);
  return rewriter.compose(member, [`${yields ? '*' : ''}__construct`, [value, code], '']);
}

export function wholeClass(rewriter: Rewriter, node: Class, parent: acorn.AnyNode): string {
  const { id, superClass, body: members } = node;
  const builders = members.body.filter(buildsInstance);
  const rewritten = Boolean(superClass) || builders.some((member) => mayYield(rewriter, member));
  const name = id?.name ?? (rewritten ? '__class' : '');
  const heritage: Part[] = superClass
    ? [' extends (', [superClass, rewriter.emit(superClass, node)], ')']
    : [];
  const parts = members.body.map((member): Part => [
    member,
    rewritten && builders.includes(member) ? rewriteMember(rewriter, member) : rewriter.emit(member, members),
  ]);
  const hasPrivate = members.body.some(
    (member) => 'key' in member && !member.static && member.key.type === 'PrivateIdentifier',
  );
  const plan = rewritten
    ? JSON.stringify([inferredName(node, parent), { derived: Boolean(superClass), hasPrivate }]).slice(1, -1)
    : '';
  const constructor = `constructor(...__args) { if (!__isStamping()) return __constructNow(${name}, __args, new.target); ${superClass ? 'super(); ' : ''}} `;
  const opening = ` { static { __prepareClass(this, ${plan}); } ${rewritten ? constructor : ''}`;
  return rewriter.compose(node, [`class ${name}`, ...heritage, opening, ...parts, ' }']);
}
