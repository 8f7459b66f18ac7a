// The book's shaders that a C++ program gets. It can list its folder, so it has none that it does not ask for.
import { usesScene } from '../cpp/options';
import { gatherFiles } from '../hlsl/includes';
import { BOOK_SHADERS } from '../sandbox/book-shaders';
import { normalPath, pathsFor } from '../text/paths';

/** A shader in a string may include another, between escaped quotes. */
const SHADER_NAME = /(?<=["<])[^"<>\n]{1,200}\.hlsli?(?=\\?[">])/gi;

/** Those that the program's texts name or include and do not have, with all that they include. */
export function bookShadersFor(texts: Record<string, string>): Record<string, string> {
  const own = Object.keys(texts).map((path) => `/${path.toLowerCase()}`);
  const contents = Object.values(texts);
  const names = new Set([
    ...contents.flatMap((text) => text.match(SHADER_NAME) ?? []).map(normalPath),
    ...(usesScene(contents) ? ['scene.hlsl'] : []),
  ]);
  const read = (path: string): string | undefined =>
    Object.hasOwn(BOOK_SHADERS, path) ? BOOK_SHADERS[path] : undefined;
  return Object.fromEntries(
    [...names]
      .filter((name) => !own.some((path) => path.endsWith(`/${name.toLowerCase()}`)))
      .flatMap((name) => pathsFor(name, Object.keys(BOOK_SHADERS)))
      .flatMap((path) => Object.entries(gatherFiles(path, BOOK_SHADERS[path], read))),
  );
}
