// Turns a program into a CMake project that builds on Windows, against the real SDK.
import { InputError } from '../text/input-error';
import { cmakeListsOf, definesHeaderOf } from './exporting/cmake';
import { contentsOf, shortened } from './exporting/contents';
import { helpersFor } from './exporting/helpers';
import { DEFINES, HELPERS, SOURCES } from './exporting/layout';
import { readmeOf } from './exporting/readme';
import { targetOf } from './exporting/target';
import { joinPath, leavesRoot } from './paths';
import { planOf } from './plan';
import type { CppProgram } from './program';

export type Files = Record<string, string | Uint8Array>;

function under(folder: string, files: Files): Files {
  const stray = Object.keys(files).find((path) => leavesRoot(joinPath('', path)));
  if (stray) throw new InputError(`${stray} lies outside the project.`);
  return Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]));
}

/**
 * The project's files by path. It has the program's `own` files, and those others that it needs.
 * `title` may be any text. Throws an `InputError` if the files make no program, or if Windows cannot hold a name.
 */
export function cmakeProject(
  program: CppProgram & { data?: Record<string, Uint8Array> },
  title: string,
  own: string[] = [],
): Files {
  const texts = { ...program.files, [program.cpp.main]: program.source };
  const data = program.data ?? {};
  const plan = planOf(texts, program.cpp);
  const contents = contentsOf(plan, texts, Object.keys(data), own);
  const target = targetOf(
    title,
    contents.code.map((path) => texts[path]),
    plan.defines,
  );
  const helpers = { ...helpersFor(contents.missingHeaders), [DEFINES]: definesHeaderOf(plan, contents) };
  const sources = Object.entries(contents.files).map(([place, path]) => [
    shortened(contents, place),
    Object.hasOwn(texts, path) ? texts[path] : data[path],
  ]);
  return {
    'CMakeLists.txt': cmakeListsOf(target, plan, contents),
    'README.md': readmeOf(target, plan, contents),
    ...under(SOURCES, Object.fromEntries(sources)),
    ...under(HELPERS, helpers),
  };
}
