// The sync programs that an exercise and its answer make.
import { defineCell } from '../../cell/cell';
import { isCppSource } from '../../cpp/names';
import { BOOK_SHADERS } from '../../sandbox/book-shaders';
import type { Texts } from '../../project/files';
import type { Program } from '../../sandbox/protocol';
import { InputError } from '../../text/input-error';
import type { Check } from './checks';
import { answerFile, SCHEDULED_FRAMES, scheduledFile } from './kinds';
import type { Exercise } from './schema';

export const ANSWER_SHADER = 'answer.hlsl';

/** Only a hidden check has the hidden files: elsewhere an answer could include one, and read it in an error. */
export function shaderFiles(
  { files, hiddenFiles }: Exercise,
  check?: Check,
  book = BOOK_SHADERS,
): Record<string, string> {
  const usable = (name: string): boolean =>
    !name.endsWith('.ts') && (check?.hidden || !hiddenFiles?.includes(name));
  return { ...book, ...Object.fromEntries(Object.entries(files).filter(([name]) => usable(name))) };
}

async function assetsOf({ id, title, assets }: Exercise): Promise<Program['assets']> {
  return (
    assets && (await import('../../cell/assets')).makeAssets(defineCell({ id, title, tabs: {}, assets }))
  );
}

/** The program whose main file is `main`. The exercise's other programs are no part of it. */
function startingAt(main: string, { checks, edition }: Exercise, texts: Texts): Program {
  const { [main]: source, ...files } = texts;
  if (!isCppSource(main)) return { source, files, edition };
  for (const check of checks) if (check.check === 'frame') delete files[check.program];
  return { source, files, edition, cpp: { main } };
}

/** Those that the starter has. Else an answer could include a given source, and so compile it under its own macros. */
async function unitsOf({ source, files, cpp }: Program): Promise<string[] | undefined> {
  const { planOf } = await import('../../cpp/plan');
  try {
    return planOf({ ...files, [cpp!.main]: source }, cpp!).units;
  } catch (error) {
    // The build says what is wrong with the exercise.
    if (!(error instanceof InputError)) throw error;
  }
}

/** The program as `check` runs it. */
export async function checkedProgram(exercise: Exercise, answer: string, check: Check): Promise<Program> {
  const { inputs, capabilities } = check as Partial<Program>;
  // The digests of format 1 cover the text of every shader that the book had then.
  const book = check.expected?.firstFormat && (await import('./first-format-shaders.json')).default;
  const files = shaderFiles(exercise, check, book || undefined);
  const [main, answered] =
    check.check === 'frame'
      ? [check.program, check.file]
      : [exercise.cpp?.main ?? answerFile(exercise), answerFile(exercise)];
  const programWith = (text: string): Program =>
    startingAt(main, exercise, { ...files, [main]: exercise.files[main], [answered]: text });
  const program = programWith(answer);
  if (program.cpp) program.cpp.units = await unitsOf(programWith(exercise.starter));
  return { ...program, inputs, capabilities, assets: await assetsOf(exercise) };
}

export function scheduledProgram(exercise: Exercise): { program: Program; frames: number } {
  const main = scheduledFile(exercise);
  const program = startingAt(main, exercise, { ...shaderFiles(exercise), [main]: exercise.files[main] });
  return { program, frames: exercise.frames ?? SCHEDULED_FRAMES };
}
