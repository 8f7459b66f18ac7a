// Tells from a set of texts which of them start and build a C++ program. It needs no XML reader, so it is light.
import { isCppSource } from './names';
import type { CppOptions } from './program';

type Texts = Record<string, string>;

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\b(?:u8|[uUL])?R"([^(\s]{0,16})\([^]*?(?:\)\1"|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.)'/g;
const ENTRY_POINT = /\b(?:int|INT|int32_t|void|auto)\s+(?:\w+\s+){0,2}(?:w|_t)?(?:main|WinMain)\s*\(/;

/** What CMake generates has sources and projects of its own, as do the SDKs that NuGet fetches. */
const GENERATED =
  /(^|\/)(CMakeFiles|_deps|vcpkg_installed|packages\/[^/]+\.\d+)\/|(^|\/)(ALL_BUILD|ZERO_CHECK)\.vcxproj$/;
const VENDORED = /(^|\/)(third[-_]?party|3rd[-_]?party|ext|extern|externals?|vendors?|deps|dependencies)\//i;

export const isVcxproj = (name: string): boolean => /\.vcxproj$/i.test(name);
export const isBuildFile = (name: string): boolean =>
  /\.(vcxproj|vcxitems|props|targets|slnx?)$|(^|\/)CMakeLists\.txt$/i.test(name);
export const isGenerated = (name: string): boolean => GENERATED.test(name);
/** Other people's libraries, of which a program uses only a part. */
export const isVendored = (name: string): boolean => VENDORED.test(name);

export const withoutComments = (text: string): string =>
  text.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? ' ' : found));

/** A shader in a string may have a `main` too. */
export const hasEntryPoint = (text: string): boolean =>
  ENTRY_POINT.test(text.replace(COMMENT_OR_LITERAL, ' '));

/** The project files that make a program, and not a library. */
export function applicationsIn(texts: Texts): string[] {
  return Object.keys(texts)
    .filter((name) => isVcxproj(name) && !isGenerated(name) && !isVendored(name))
    .filter((name) => !/<ConfigurationType>\s*(?!Application)\w/i.test(texts[name]))
    .sort();
}

/**
 * Undefined if there is no C++ source. `usual` stays the main file unless only another has an entry point.
 * Where several programs could be meant, the build says so.
 */
export function cppOptionsOf(texts: Texts, usual?: string): CppOptions | undefined {
  const applications = applicationsIn(texts);
  const project = applications.length === 1 ? applications[0] : undefined;
  const isListed = (name: string): boolean =>
    project !== undefined && texts[project].toLowerCase().includes(name.split('/').at(-1)!.toLowerCase());
  const rankOf = (name: string): number =>
    (isGenerated(name) || isVendored(name) ? 0 : 8) +
    (hasEntryPoint(texts[name]) ? 4 : 0) +
    (isListed(name) ? 2 : 0) +
    (name === usual ? 1 : 0);
  const ranked = Object.keys(texts)
    .filter(isCppSource)
    .sort()
    .map((name) => ({ name, rank: rankOf(name) }));
  const main = ranked.sort((a, b) => b.rank - a.rank)[0]?.name;
  return main === undefined ? undefined : { main, ...(project && { project }) };
}

/** Whether these texts draw book.h's scene, which compiles scene.hlsl. */
export const usesScene = (texts: string[]): boolean =>
  [/["<]book\.h[">]/i, /\b(drawScene|present)\s*\(/].every((sign) => texts.some((text) => sign.test(text)));
