// A control's value lives in its annotation, so it is saved, shared and downloaded with the shader.
import type { Control } from '../hlsl/service-types';

const NUMBERS = String.raw`((?:[ \t]+[-+]?\.?\d[\w.+-]*)*)`;

/** `text` with `value` in the annotation of `control`; nothing if the annotation is not in this text. */
export function withControlValue(text: string, control: Control, value: number[]): string | undefined {
  const lines = text.split('\n');
  const annotation = new RegExp(String.raw`(\b${control.name}\b[^;,]*;[ \t]*//[^@]*@\w+)${NUMBERS}`);
  const match = annotation.exec(lines[control.line - 1] ?? '');
  if (!match) return undefined;
  const numbers = match[2].match(/\S+/g) ?? [];
  numbers.splice(control.kind === 'slider' ? 2 : 0, value.length, ...value.map(String));
  lines[control.line - 1] = match.input.replace(annotation, `$1 ${numbers.join(' ')}`);
  return lines.join('\n');
}
