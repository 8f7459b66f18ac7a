// The files that each source file is compiled from, with every `#include` made exact.
import { withoutOldAnnotations } from './annotations';
import { PROJECT } from './diagnostics';
import { finderOf, folderOf, mapIncludes, withoutPackageFolders } from './includes';
import { isCppText } from './names';
import type { Plan } from './program';

/** With its own copy of one of these, a program cannot use the precompiled header. */
const IN_PRELUDE = /(^|\/)(d3d12|d3dcommon|dxgi|dxgicommon|dxgiformat|directxmath)\.h$/i;
/** An include that a macro names may be any file. */
const COMPUTED_INCLUDE = /^[ \t]*#[ \t]*include[ \t]+[A-Za-z_]/m;
/** Words that Visual C++ lets pass and Clang does not, in a well-known texture loader and in older copies of d3dx12.h. */
const STRAY_WORDS = /(?<=^typedef )public\b|(?<=\boperator )const(?= \w+\(\))/gm;
/** Microsoft's DDS loader has this for every processor that it does not know, and is sound without it. */
const DEMAND_FOR_64_BITS = 'static_assert(sizeof(size_t) == 8, "Not a 64-bit platform!");';

export interface Unit {
  path: string;
  /** By their paths in the project. The source file is the first. */
  texts: Record<string, string>;
  usesPrelude: boolean;
}

export function unitsOf(
  texts: Record<string, string>,
  plan: Plan,
  hasHeader: (name: string) => boolean,
): Unit[] {
  const find = finderOf(Object.keys(texts));
  // Visual C++ also looks beside the files that led to this one.
  const unitFolders = [...new Set(plan.units.map(folderOf))];
  const rewritten = new Map<string, { text: string; includes: string[] }>();

  function ours(name: string): string | undefined {
    const lower = withoutPackageFolders(name.toLowerCase().replaceAll('\\', '/'));
    return hasHeader(lower) ? `<${lower}>` : undefined;
  }

  function rewrite(path: string): { text: string; includes: string[] } {
    const includes = COMPUTED_INCLUDE.test(texts[path]) ? Object.keys(texts).filter(isCppText) : [];
    const folders = { own: [folderOf(path), ...unitFolders], listed: plan.includeFolders };
    const text = mapIncludes(
      withoutOldAnnotations(texts[path])
        .replace(STRAY_WORDS, (word) => ' '.repeat(word.length))
        .replace(DEMAND_FOR_64_BITS, ''),
      folders,
      find,
      (name, found) => (found === undefined ? ours(name) : (includes.push(found), `"${PROJECT}${found}"`)),
    );
    return { text, includes };
  }

  return plan.units.map((path) => {
    const reached = new Set([path, ...plan.forcedIncludes]);
    for (const each of reached) {
      if (!rewritten.has(each)) rewritten.set(each, rewrite(each));
      for (const included of rewritten.get(each)!.includes) reached.add(included);
    }
    const files = [...reached];
    return {
      path,
      texts: Object.fromEntries(files.map((each) => [each, rewritten.get(each)!.text])),
      usesPrelude: !files.some((each) => IN_PRELUDE.test(each)),
    };
  });
}
