import { type Expr, rootOf } from '../ir';
import { sizeOf, structLayout } from '../layout';
import type { Hover, ShaderText } from '../service-types';
import { scalarText } from '../constants';
import { innermost, type ObjectType, type Struct, type Type } from '../types';
import { builtInForms, declaration, functionForm, macroDefinition } from './describe';
import { openDocument, tokensBefore } from './document';
import { HELP, SEMANTICS } from './help-text';

type Description = Pick<Hover, 'code' | 'info'>;

function describeType(type: Type): Description {
  if (type.kind !== 'struct') return { code: type.name };
  const fields = type.fields.map((field) => `  ${declaration(field.type, field.name.text)};\n`);
  return {
    code: `struct ${type.name} {\n${fields.join('')}}`,
    info: `${4 * type.size} bytes in a structured buffer.`,
  };
}

function placeInCbuffer(expr: Expr): string | undefined {
  const root = rootOf(expr);
  const buffer = root && innermost(root.type);
  if (expr.op !== 'field' || buffer?.kind !== 'object' || buffer.resource !== 'cbuffer') return undefined;
  if (buffer.element !== expr.args[0].type) return undefined;
  const struct = buffer.element as Struct;
  const size = sizeOf(expr.type, 'cbuffer', struct.fields[expr.index].rowMajor);
  return `${size} bytes at offset ${structLayout(struct, 'cbuffer').offsets[expr.index]} of ${root!.name.text}.`;
}

function describeValue(expr: Expr, word: string): Description {
  if (expr.op === 'call') return { code: functionForm(expr.func).label };
  if (expr.op === 'intrinsic' || expr.op === 'method') {
    const forms = builtInForms(word, expr.op === 'method' ? (expr.args[0].type as ObjectType) : undefined);
    const result = expr.type.size ? `Here it gives ${expr.type.name}.` : '';
    return {
      code: forms.map(({ label }) => label).join('\n'),
      info: `${HELP.get(word) ?? ''} ${result}`.trim(),
    };
  }
  const code = declaration(expr.type, word);
  if (expr.op === 'constant') {
    return {
      code: `${code} = ${expr.values.map((value) => scalarText(expr.type.scalar, value)).join(', ')}`,
    };
  }
  const register = expr.op === 'variable' && expr.variable.register;
  if (register && register.index < 0)
    return {
      code,
      info: 'It names no register, so each entry point gives it the lowest that is free there.',
    };
  if (register)
    return { code: `${code} : register(${register.registerClass}${register.index}, space${register.space})` };
  return { code, info: placeInCbuffer(expr) };
}

function describeWord(word: string): Description | undefined {
  const bare = word.replace(/\d+$/, '').toUpperCase();
  const info =
    HELP.get(word) ??
    (word < 'a' ? [...SEMANTICS].find(([name]) => name.toUpperCase() === bare)?.[1] : undefined);
  return info ? { code: builtInForms(word)[0]?.label ?? word, info } : undefined;
}

export function hover(text: ShaderText, offset: number): Hover | undefined {
  const document = openDocument(text);
  let [from, to] = [offset, offset];
  while (/\w/.test(document.text[from - 1] ?? '')) from--;
  while (/\w/.test(document.text[to] ?? '')) to++;
  const word = document.text.slice(from, to);
  if (!/^\D/.test(word) || !tokensBefore(document, from)) return undefined;
  const macro = document.macros?.defined.get(word);
  if (macro) return { from, to, code: macroDefinition(macro) };
  const [, meaning] =
    [...document.notes.meanings].find(([at]) => at.file === text.file && at.offset + at.length === to) ?? [];
  const description = !meaning
    ? describeWord(word)
    : 'op' in meaning
      ? describeValue(meaning, word)
      : describeType(meaning);
  return description && { from, to, ...description };
}
