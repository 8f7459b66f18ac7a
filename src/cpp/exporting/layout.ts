// How an exported project is laid out, and how one is told from the project around it.
import { isCppSource } from '../names';
import { joinPath, pathUnder } from '../paths';

/** The exported project's folders. */
export const [SOURCES, HELPERS] = ['source', 'helpers'];
export const DEFINES = 'defines.h';
/** Folders that users have exported are known by this first line, so it must not change. */
export const DEFINES_HEADING = "// The project's macros. This is read before each source.";

/** `paths` without the exported projects, except one that holds `start`, or all the sources that it has. */
export function withoutExports(paths: string[], text: (path: string) => string, start: string): string[] {
  const exports = paths
    .filter((path) => path.endsWith(`/${HELPERS}/${DEFINES}`) && text(path).startsWith(DEFINES_HEADING))
    .map((path) => joinPath(path, '../..'))
    .filter((folder) => pathUnder(folder, start) === undefined);
  const others = paths.filter((path) => exports.every((folder) => pathUnder(folder, path) === undefined));
  const hasSource = (among: string[]): boolean =>
    among.some((path) => isCppSource(path) && pathUnder(start, path) !== undefined);
  return hasSource(others) || !hasSource(paths) ? others : paths;
}
