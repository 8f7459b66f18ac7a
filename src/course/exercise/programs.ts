// The sync programs that an exercise and its answer make.
import { BOOK_SHADERS } from '../../sandbox/book-shaders';
import type { Program } from '../../sandbox/protocol';
import type { Check } from './checks';
import { SCHEDULED_PROGRAM } from './kinds';
import type { Exercise } from './schema';

export const ANSWER_SHADER = 'answer.hlsl';
const SCHEDULED_FRAMES = 2;

/** Only a hidden check has the hidden files: elsewhere an answer could include one, and read it in an error. */
export function shaderFiles({ files, hiddenFiles }: Exercise, check?: Check): Record<string, string> {
  const usable = (name: string): boolean =>
    !name.endsWith('.ts') && (check?.hidden || !hiddenFiles?.includes(name));
  return { ...BOOK_SHADERS, ...Object.fromEntries(Object.entries(files).filter(([name]) => usable(name))) };
}

/** The program as `check` runs it. */
export function checkedProgram(exercise: Exercise, answer: string, check?: Check): Program {
  const files = shaderFiles(exercise, check);
  const { inputs, capabilities } = (check ?? {}) as Partial<Program>;
  if (exercise.kind === 'schedule') return { source: exercise.files[SCHEDULED_PROGRAM], files };
  if (check?.check !== 'frame') return { source: answer, files, inputs, capabilities };
  return {
    source: exercise.files[check.program],
    files: { ...files, [check.file]: answer },
    inputs,
    capabilities,
  };
}

export function scheduledProgram(exercise: Exercise): { program: Program; frames: number } {
  return { program: checkedProgram(exercise, ''), frames: exercise.frames ?? SCHEDULED_FRAMES };
}
