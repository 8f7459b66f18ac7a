// The sync programs that an exercise and its answer make.
import type { Program } from '../../sandbox/protocol';
import type { Check } from './checks';
import { SCHEDULED_PROGRAM } from './kinds';
import type { Exercise } from './schema';

export const ANSWER_SHADER = 'answer.hlsl';
const SCHEDULED_FRAMES = 2;

export function shaderFiles({ files }: Exercise): Record<string, string> {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !name.endsWith('.ts')));
}

/** The program as `check` runs it. */
export function checkedProgram(exercise: Exercise, answer: string, check?: Check): Program {
  const files = shaderFiles(exercise);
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
