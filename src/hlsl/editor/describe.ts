// Declarations as the editor shows them.
import { describeFunction, describeParameters, signatureType } from '../check/calls';
import { INTRINSICS, methodsOf } from '../intrinsics';
import type { Func } from '../ir';
import type { SignatureHelp } from '../service-types';
import { type Macro, spell } from '../syntax/macros';
import type { ObjectType, Type } from '../types';
import type { Document } from './document';
import { HELP } from './help-text';

export type Form = SignatureHelp['signatures'][number];

/** N stands for any shape. */
const GENERIC_NAMES: Record<string, string> = {
  F: 'floatN',
  U: 'uintN',
  S: 'intN',
  B: 'boolN',
  I: 'intN',
  A: 'T',
  N: 'T',
  any: 'T',
  scalar: 'scalar',
};

export function declaration(type: Type, name: string): string {
  return type.name.replace(/(?=\[)|$/, () => ` ${name}`);
}

export function macroDefinition({ name, parameters, body }: Macro): string {
  return `#define ${name.text}${parameters ? `(${parameters.join(', ')})` : ''} ${spell(body)}`.trim();
}

export function functionForm(func: Func): Form {
  return { label: describeFunction(func), parameters: describeParameters(func) };
}

/** An intrinsic, or with `object` one of its methods. */
export function builtInForms(name: string, object?: ObjectType): Form[] {
  const typeName = (word: string): string => GENERIC_NAMES[word] ?? signatureType(word, object)?.name ?? word;
  return ((object ? methodsOf(object) : INTRINSICS).get(name) ?? []).map((signature) => {
    const parameters = signature.parameters.map(({ name, type, output, optional }) => {
      const text = `${output ? 'out ' : ''}${typeName(type)} ${name}`;
      return optional ? `[${text}]` : text;
    });
    return {
      label: `${typeName(signature.result)} ${name}(${parameters.join(', ')})`,
      parameters,
      info: HELP.get(name),
    };
  });
}

export function methodForms({ program }: Document, type: Type): Map<string, Form[]> {
  if (type.kind === 'object') {
    return new Map([...methodsOf(type).keys()].map((name) => [name, builtInForms(name, type)]));
  }
  const forms = new Map<string, Form[]>();
  for (const func of program.functions.filter(({ owner }) => owner === type)) {
    forms.set(func.name.text, [...(forms.get(func.name.text) ?? []), functionForm(func)]);
  }
  return forms;
}
