// D3D12's and DXGI's headers, for readers' C++.
import { fieldGroups, lineOf, methodsOf } from './c-types.ts';
import { all, has, methodOf, prefixOf } from './query.ts';
import type { Declaration, Item, Schema } from './read.ts';

/** Split as Microsoft's are, with the same guards, so that a project's own copy of one fits among the others. */
const HEADERS: Record<string, { holds: RegExp; includes: string[]; ending?: string }> = {
  dxgiformat: { holds: /^DXGI_FORMAT$/, includes: [] },
  dxgicommon: {
    holds: /^DXGI_(RATIONAL|SAMPLE_DESC|COLOR_SPACE_TYPE|\w+_MULTISAMPLE_QUALITY_PATTERN)$/,
    includes: [],
  },
  d3dcommon: {
    holds: /^(D3D_FEATURE_LEVEL|D3D_PRIMITIVE(_TOPOLOGY)?|D3D_SHADER_MACRO|ID3DBlob)$/,
    includes: [],
    ending: 'fenceline/d3dcommon-extras.h',
  },
  dxgi: { holds: /^(I?DXGI|CreateDXGI|D3DCOLORVALUE)/, includes: ['dxgicommon', 'dxgiformat'] },
  d3d12: {
    holds: /^I?D3D(12|_)/,
    includes: ['dxgicommon', 'dxgiformat', 'd3dcommon'],
    ending: 'fenceline/d3d12-extras.h',
  },
};

/** Programs write these as they would a float. */
const isFraction = (value: number): boolean => !Number.isInteger(value) || Math.abs(value) > 2 ** 32;
const literal = (value: number): string =>
  isFraction(value) ? `${value.toExponential()}f` : value >= 2 ** 31 ? `0x${value.toString(16)}` : `${value}`;
const memberName = (owner: Declaration, item: Item): string =>
  has(item, 'unprefixed') ? item.name : `${prefixOf(owner)}_${item.name}`;

function variable({ name, type }: Item): string {
  const [, base, suffix] = /^([^[:]+)(.*)$/.exec(type)!;
  return `${base} ${name}${suffix}`;
}

const parametersOf = ({ items }: Declaration): string => items.map(variable).join(', ');

function enumeration(each: Declaration): string {
  const { name, items, kind, type } = each;
  if (has(each, 'macros')) {
    const macros = items.map((item) => `#define ${memberName(each, item)} ${item.value}UL`);
    return [...(type ? [`typedef ${type} ${name};`] : []), ...macros].join('\n');
  }
  const members = items.map((item) => `    ${memberName(each, item)} = ${item.value | 0},\n`).join('');
  return `enum ${name} : int {\n${members}};${kind === 'flags' ? `\nDEFINE_ENUM_FLAG_OPERATORS(${name})` : ''}`;
}

function structure(struct: Declaration): string {
  const fields = fieldGroups(struct).map((group) => {
    const members = group.map((item) => `${variable(item)};`).join(' ');
    return `    ${has(group[0], 'union') ? `union { ${members} };` : members}\n`;
  });
  return `struct ${struct.name} {\n${fields.join('')}};`;
}

function comInterface(schema: Schema, { name, type, notes }: Declaration): string {
  const methods = methodsOf(schema, name).map(
    (call) => `    virtual ${call.type} ${methodOf(call)}(${parametersOf(call)}) = 0;\n`,
  );
  return `#define __${name}_INTERFACE_DEFINED__
MIDL_INTERFACE("${notes.iid}") ${name} : ${type} {\n${methods.join('')}};
#define IID_${name} __uuidof(${name})`;
}

/** Each after those that it holds or stands for. */
function inOrder(schema: Schema, types: Declaration[]): Declaration[] {
  const ordered = new Set<Declaration>();
  function visit(each: Declaration | undefined): void {
    if (!each || ordered.has(each) || !types.includes(each)) return;
    for (const { type } of each.kind === 'type' ? [each] : each.items) {
      const named = schema.declarations.get(/\w+/.exec(type.replace('const ', ''))![0]);
      if (named?.kind === 'type' || !type.includes('*')) visit(named);
    }
    ordered.add(each);
  }
  types.forEach(visit);
  return [...ordered];
}

function header(schema: Schema, name: string, own: Declaration[]): string {
  const { includes, ending } = HEADERS[name];
  const of = (...kinds: Declaration['kind'][]): Declaration[] =>
    own.filter(({ kind }) => kinds.includes(kind));
  const interfaces = new Set(of('interface').flatMap((each) => lineOf(schema, each.name)));
  return [
    '#ifndef FENCELINE_PRELUDE\n#include <windows.h>\n#endif',
    `#ifndef __${name}_h__\n#define __${name}_h__\n#include <fenceline/base.h>`,
    ...includes.map((other) => `#include <${other}.h>`),
    ...of('const').map((each) => `#define ${each.name} (${literal(each.value)})`),
    ...of('interface', 'struct').map((each) => `struct ${each.name};`),
    ...of('enum', 'flags').map(enumeration),
    ...inOrder(schema, of('struct', 'type')).map((each) =>
      each.kind === 'type' ? `typedef ${each.type} ${each.name};` : structure(each),
    ),
    ...(ending ? [`#include <${ending}>`] : []),
    ...[...interfaces].filter((each) => own.includes(each)).map((each) => comInterface(schema, each)),
    ...of('call').map((call) => `extern "C" ${call.type} ${call.name}(${parametersOf(call)}) noexcept;`),
    '#endif',
  ].join('\n');
}

/** By path. */
export function headers(schema: Schema): Record<string, string> {
  const declared = [...schema.declarations.values()].filter(
    (each) => !has(each, 'own') && !has(each, 'hresult') && !each.name.includes('.'),
  );
  const homeOf = ({ name }: Declaration): string | undefined =>
    Object.keys(HEADERS).find((each) => HEADERS[each].holds.test(name));
  const results = all(schema, 'const')
    .filter((each) => has(each, 'hresult'))
    .map(({ name, value }) => `#define ${name} ((HRESULT)0x${value.toString(16)}L)`);
  return {
    'fenceline/results.h': ['#pragma once', ...results].join('\n'),
    ...Object.fromEntries(
      Object.keys(HEADERS).map((name) => [
        `${name}.h`,
        header(
          schema,
          name,
          declared.filter((each) => homeOf(each) === name),
        ),
      ]),
    ),
  };
}
