import type { Entity, Scope } from '../check/scope';
import { INTRINSICS } from '../intrinsics';
import type { Completion, Completions, ShaderText } from '../service-types';
import type { Token } from '../syntax/lex';
import { type Type, vector } from '../types';
import { KEYWORDS, OBJECT_TYPES } from '../words';
import { builtInForms, type Form, functionForm, macroDefinition, methodForms } from './describe';
import { type Document, openDocument, scopeAt, tokensBefore, typeAtEnd } from './document';
import { HELP, SEMANTICS } from './help-text';

const NUMERIC_TYPES = ['float', 'int', 'uint', 'bool']
  .flatMap((scalar) => ['', 2, 3, 4].map((size) => scalar + size))
  .concat('float2x2', 'float3x3', 'float3x4', 'float4x3', 'float4x4', 'void');

function callable(kind: Completion['kind'], label: string, [{ label: detail, info }]: Form[]): Completion {
  return { label, kind, detail, info };
}

const keyword = (label: string): Completion => ({ label, kind: 'keyword', info: HELP.get(label) });

const BUILT_IN: Completion[] = [
  ...[...INTRINSICS.keys()].map((name) => callable('function', name, builtInForms(name))),
  ...[...NUMERIC_TYPES, ...OBJECT_TYPES].map((label): Completion => ({ label, kind: 'type' })),
  ...[...KEYWORDS, 'numthreads', 'unroll'].map(keyword),
];

const AFTER_COLON: Completion[] = [
  ...[...SEMANTICS].map(([label, info]): Completion => ({ label, kind: 'constant', info })),
  ...['register', 'packoffset'].map(keyword),
];

function members(document: Document, type: Type): Completion[] {
  const property = (label: string, { name }: Type): Completion => ({ label, kind: 'property', detail: name });
  if (type.kind === 'numeric' && !type.matrix) {
    return ['xyzw', 'rgba'].flatMap((all) => {
      const letters = [...all.slice(0, type.size)];
      const prefixes = letters.slice(1).map((_, index) => all.slice(0, index + 2));
      return [...letters, ...prefixes].map((label) => property(label, vector(type.scalar, label.length)));
    });
  }
  return [
    ...(type.kind === 'struct' ? type.fields.map((field) => property(field.name.text, field.type)) : []),
    ...[...methodForms(document, type)].map(([name, forms]) => callable('method', name, forms)),
  ];
}

function entityCompletion(label: string, entity: Entity): Completion {
  if (entity.kind === 'type') return { label, kind: 'type' };
  if (entity.kind === 'functions') return callable('function', label, entity.overloads.map(functionForm));
  return {
    label,
    kind: entity.value.op === 'constant' ? 'constant' : 'variable',
    detail: entity.value.type.name,
  };
}

function visibleNames(document: Document, offset: number): Completion[] {
  const options: Completion[] = [];
  for (let scope: Scope | undefined = scopeAt(document, offset); scope; scope = scope.parent) {
    for (const [label, entity] of scope.entities) {
      const isLater = entity.name.file === document.file && entity.name.offset >= offset;
      if (!isLater) options.push(entityCompletion(label, entity));
    }
  }
  for (const [label, macro] of document.macros?.defined ?? []) {
    if (!label.startsWith('__')) options.push({ label, kind: 'constant', detail: macroDefinition(macro) });
  }
  const seen = new Set<string>();
  return [...options, ...BUILT_IN].filter(({ label }) => !seen.has(label) && seen.add(label));
}

/** Whether the last colon of `tokens` belongs to a declaration, and not to `?:` or a case label. */
function expectsSemantic(tokens: Token[]): boolean {
  const boundary = tokens.findLast(({ text }) => /^([;{}?]|case|default)$/.test(text));
  return tokens.at(-1)?.text === ':' && /^[;{}]?$/.test(boundary?.text ?? '');
}

/** What could stand at `offset`. The editor filters the options by what has been typed. */
export function complete(text: ShaderText, offset: number): Completions | undefined {
  const document = openDocument(text);
  let from = offset;
  while (/\w/.test(document.text[from - 1] ?? '')) from--;
  const tokens = tokensBefore(document, from);
  const last = tokens?.at(-1);
  const inNumber =
    /\d/.test(document.text.slice(from, offset)[0] ?? '') ||
    (last?.kind === 'number' && last.offset + last.length === from);
  if (!tokens || inNumber) return undefined;
  if (last?.text !== '.')
    return { from, options: expectsSemantic(tokens) ? AFTER_COLON : visibleNames(document, from) };
  const type = typeAtEnd(document, tokens.slice(0, -1));
  return type && { from, options: members(document, type) };
}
