// A build that the site made ahead: what it is known by, and its file.
import { digest } from '../text/digest';
import { InputError } from '../text/input-error';
import { mapIncludes } from './includes';
import { isCppText } from './names';
import { isBuildFile, projectIn } from './options';
import { nameOf } from './paths';
import { planOfSources } from './planning/loose';
import { Tree } from './planning/tree';
import type { Build, Built, CppProgram, Diagnostic } from './program';

const baseOf = (path: string): string => nameOf(path).toLowerCase();

/** The files that the compiler may read, besides the main one. A shader is one only if C++ includes it. */
function compiledFiles({ source, files = {} }: CppProgram): string[] {
  const read = new Set(Object.keys(files).filter((name) => isCppText(name) || isBuildFile(name)));
  const follow = (included: string): undefined => {
    for (const name in files) if (baseOf(name) === baseOf(included)) read.add(name);
  };
  const scan = (text: string): unknown => mapIncludes(text, { own: [], listed: [] }, () => undefined, follow);
  scan(source);
  // The loop also visits the files that it adds.
  for (const name of read) scan(files[name]);
  return [...read].sort();
}

/** What loose sources' build takes from the files that are not compiled, such as the shader behind a `.cso`. */
function surroundingsOf({ source, files, cpp }: CppProgram): unknown {
  const texts = { ...files, [cpp.main]: source };
  try {
    const { folder, compiledShaders } = planOfSources(
      new Tree(Object.keys(texts), (path) => texts[path]),
      cpp,
    );
    return [folder, compiledShaders];
  } catch (error) {
    // The build says why.
    if (!(error instanceof InputError)) throw error;
  }
}

/** Programs with the same key have the same build. */
export function buildKey(program: CppProgram): string {
  const { source, files = {}, cpp } = program;
  const project = projectIn(files, cpp.project);
  // A project file may find its shaders by their names.
  const surroundings = project ? Object.keys(files).sort() : surroundingsOf(program);
  return digest([
    cpp.main,
    project,
    source,
    surroundings,
    compiledFiles(program).map((name) => [name, files[name]]),
  ]);
}

const NEW_LINE = 10;

/** A line of JSON, and then the module. */
export function buildFile(built: Built, diagnostics: Diagnostic[]): Blob {
  const { wasm, ...rest } = built;
  return new Blob([JSON.stringify({ built: rest, diagnostics }), '\n', wasm]);
}

export function readBuildFile(bytes: Uint8Array<ArrayBuffer>): Build {
  const end = bytes.indexOf(NEW_LINE);
  const { built, diagnostics } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { built: { ...built, wasm: bytes.slice(end + 1) }, diagnostics, compiled: [] };
}
