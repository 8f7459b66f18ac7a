import { finderOf } from './includes';
import { fixedFolderOf, hasWildcard, joinPath, matcherOf, pathUnder } from './paths';
import type { Plan } from './program';

/** For each path that the build's copying makes, the one of `paths` that it holds. */
export function copiedFiles(copies: Plan['copies'], paths: string[]): Record<string, string> {
  const find = finderOf(paths);
  const pairs = Object.entries(copies).flatMap(([to, from]): [string, string][] => {
    if (!hasWildcard(from)) return find(from) ? [[to, find(from)!]] : [];
    const [source, target] = [fixedFolderOf(from), fixedFolderOf(to)];
    return paths.filter(matcherOf(from)).map((path) => [joinPath(target, pathUnder(source, path)!), path]);
  });
  return Object.fromEntries(pairs.filter(([to]) => !find(to)));
}
