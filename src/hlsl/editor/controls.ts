// Sliders, colours and switches, from comments on cbuffer members.
import type { Diagnostics } from '../diagnostics';
import type { Variable } from '../ir';
import { structLayout } from '../layout';
import type { Control } from '../service-types';
import type { Numeric, ObjectType, Struct } from '../types';

type Setting = Pick<Control, 'value' | 'min' | 'max' | 'step'>;

/** From a member's name to its annotation, with no other member in between. */
const ANNOTATION = /[^;,\r\n]*;[ \t]*\/\/[^\r\n@]*@(slider|colou?r|toggle)\b((?:[ \t]+[-+]?\.?\d[\w.+-]*)*)/y;
const SLIDER_STEPS = 100;

const USAGE = {
  slider: 'Write // @slider MIN MAX [VALUE [STEP]] after a scalar, with VALUE between MIN and MAX.',
  color: 'Write // @color R G B [A] after a float3 or a float4.',
  toggle: 'Write // @toggle [0|1] after a scalar.',
};

function settingOf(kind: Control['kind'], type: Numeric, numbers: number[]): Setting | undefined {
  if (type.matrix || !numbers.every(Number.isFinite)) return undefined;
  if (kind === 'color') {
    const fits = type.scalar === 'float' && type.size >= 3 && numbers.length >= 3;
    return fits ? { value: [...numbers, 1].slice(0, type.size), min: 0, max: 1, step: 1 / 255 } : undefined;
  }
  if (type.size > 1) return undefined;
  if (kind === 'toggle') return { value: [numbers[0] ? 1 : 0], min: 0, max: 1, step: 1 };
  const [min, max, value = min, given] = numbers;
  const step =
    given ?? (type.scalar === 'float' ? 10 ** Math.floor(Math.log10((max - min) / SLIDER_STEPS)) : 1);
  return min < max && min <= value && value <= max && step > 0
    ? { value: [value], min, max, step }
    : undefined;
}

export function controlsOf(
  cbuffer: Variable,
  type: ObjectType,
  register: number,
  files: Record<string, string>,
  diagnostics: Diagnostics,
): Control[] {
  const struct = type.element as Struct;
  const { offsets } = structLayout(struct, 'cbuffer');
  const { space } = cbuffer.register!;
  return struct.fields.flatMap(({ name, type }, index) => {
    ANNOTATION.lastIndex = name.offset;
    const [, word, list] = ANNOTATION.exec(files[name.file]) ?? [];
    if (!word) return [];
    const kind = word.replace('colour', 'color') as Control['kind'];
    const setting =
      type.kind === 'numeric' && settingOf(kind, type, (list.match(/\S+/g) ?? []).map(parseFloat));
    if (!setting) {
      diagnostics.add(name, USAGE[kind], 'warning');
      return [];
    }
    const place = { cbuffer: cbuffer.name.text, register, space, offset: offsets[index] };
    return { kind, name: name.text, ...place, scalar: type.scalar, ...setting, line: name.line };
  });
}
