// Which source starts a C++ program. Every page with a cell loads this, so it is kept apart from options.ts.

export const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\b(?:u8|[uUL])?R"([^(\s]{0,16})\([^]*?(?:\)\1"|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.)'/g;
const ENTRY_POINT = /\b(?:int|INT|int32_t|void|auto)\s+(?:\w+\s+){0,2}(?:w|_t)?(?:main|WinMain)\s*\(/;
const VENDORED = /(^|\/)(third[-_]?party|3rd[-_]?party|ext|extern|externals?|vendors?|deps|dependencies)\//i;

/** Other people's libraries, of which a program uses only a part. */
export const isVendored = (name: string): boolean => VENDORED.test(name);

/** A shader in a string may have a `main` too. */
export const hasEntryPoint = (text: string): boolean =>
  ENTRY_POINT.test(text.replace(COMMENT_OR_LITERAL, ' '));

/** The first with an entry point, or else the first. The program's own come before those of its libraries. */
export function mainAmong(sources: string[], texts: Record<string, string>): string | undefined {
  const own = sources.every(isVendored) ? sources : sources.filter((name) => !isVendored(name));
  return own.find((name) => hasEntryPoint(texts[name])) ?? own[0];
}
