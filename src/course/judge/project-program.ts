// The program that a project makes, with its images and models.
import { makeAssets } from '../../cell/assets';
import { defaultInputs, programOf } from '../../cell/cell';
import { keepDecoded, readAttachments } from '../../project/assets';
import { attachmentsIn, isCppProject } from '../../project/files';
import { BOOK_SHADERS } from '../../sandbox/book-shaders';
import type { Program } from '../../sandbox/protocol';
import { fromBase64 } from '../../text/base64';
import { InputError } from '../../text/input-error';
import { projectCell } from '../exercise/project-cell';
import { readProject } from '../exercise/project-text';
import { Failure, type Trial } from './trial';
import { failed } from './verdict';

/** Enough for what a class shares. Each student's own files are seen once. */
const KEPT_BYTES = 64 << 20;

const programs = new WeakMap<Trial, Promise<Program>>();

async function build({ exercise, answer, attached = {} }: Trial): Promise<Program> {
  const { files } = readProject(answer);
  // An autograder may have no compiler, so another language would leave any answer unjudged.
  if (isCppProject(files) !== Boolean(exercise.cpp))
    throw new InputError(
      `This task needs a program in ${exercise.cpp ? 'C++, and no .ts file' : 'TypeScript'}.`,
    );
  const cell = projectCell(exercise, files);
  const blobs = Object.entries(attachmentsIn(files)).map(([file, pointer]) => {
    if (pointer in attached) return [file, new Blob([fromBase64(attached[pointer])])];
    throw new Failure(failed('The bytes of this file are missing. Add it again.', { file }));
  });
  const made = await makeAssets(cell);
  const { assets, data } = await readAttachments(Object.fromEntries(blobs), Boolean(exercise.cpp));
  keepDecoded(KEPT_BYTES);
  // The inputs for a software adapter, so that every machine judges the same program.
  const program = programOf(cell, files, defaultInputs(cell, true));
  return { ...program, files: { ...BOOK_SHADERS, ...program.files }, assets: { ...made, ...assets }, data };
}

/** Its files are decoded once for all of its checks. */
export function projectProgram(trial: Trial): Promise<Program> {
  const refuse = (error: unknown): never => {
    throw error instanceof InputError ? new Failure(failed(error.message)) : error;
  };
  if (!programs.has(trial)) programs.set(trial, build(trial).catch(refuse));
  return programs.get(trial)!;
}
