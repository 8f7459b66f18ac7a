// The controls that a program asks for by itself, in its calls of `input(name, fallback)`.
import type { InputValue } from '../sandbox/protocol';

export interface ProgramInput {
  name: string;
  value: InputValue;
  /** From a comment such as `// @slider 0 1`. */
  kind?: string;
  numbers: number[];
  /** It stands before the frame loop, so a change needs a new start. */
  restart: boolean;
}

const READ =
  /\binput\(\s*['"]([\w -]+)['"]\s*,\s*(?:std::array\s*(?:<[^>]*>)?)?([-\d.e]+|[[{][-\d.ef,\s]+[\]}])[fu]?\s*\)(?=(?:.*\/\/\s*@(\w+)(.*))?)/g;

const numbersIn = (text = ''): number[] => text.match(/-?\.?\d[\d.]*(e-?\d+)?/g)?.map(Number) ?? [];

/** Each name once, as it is first read. */
export function inputsIn(source: string): ProgramInput[] {
  const loop = source.indexOf('running()');
  const inputs = new Map<string, ProgramInput>();
  for (const { 1: name, 2: fallback, 3: kind, 4: rest, index } of source.matchAll(READ)) {
    const value = /^[[{]/.test(fallback) ? numbersIn(fallback) : Number(fallback);
    if (!inputs.has(name) && name !== 'size' && !name.startsWith('edits of '))
      inputs.set(name, { name, value, kind, numbers: numbersIn(rest), restart: loop < 0 || index < loop });
  }
  return [...inputs.values()];
}
