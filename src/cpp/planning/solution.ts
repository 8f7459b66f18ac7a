// What a .sln or .slnx says of its C++ projects.
import { folderOf } from '../includes';
import { joinPath, nameOf } from '../paths';
import type { Tree } from './tree';

/** Each is from a project's path to its end. A .sln refers to a project by its GUID, and a .slnx by its path. */
const SLN_PROJECT = /^Project\(.*"([^"\n]+\.vcxproj)"\s*,\s*"(\{[^"]+\})"([^]*?)^EndProject\b/gim;
const SLNX_PROJECT = /<Project\s[^<>]*?\bPath="(([^"]+\.vcxproj))"([^]*?)(?=<Project\s|$)/gi;
const DEPENDENCY = /\{[\w-]+\}(?=\s*=)|(?<=<BuildDependency\s+Project=")[^"]+/g;

/** The nearest solution, if it has the project. */
export function solutionOf(tree: Tree, project: string): string | undefined {
  return tree
    .above(folderOf(project), (path) => /\.slnx?$/i.test(path))
    .find((solution) => tree.text(solution).includes(nameOf(project)));
}

/** For each of its projects that is there, those that are built before it. */
export function dependenciesIn(tree: Tree, solution: string): Map<string, string[]> {
  const entries = [
    ...tree.text(solution).matchAll(/x$/i.test(solution) ? SLNX_PROJECT : SLN_PROJECT),
  ].flatMap(([, written, id, body]) => {
    const path = tree.find(joinPath(folderOf(solution), written));
    return path ? [{ path, id: id.toLowerCase(), needs: body.match(DEPENDENCY) ?? [] }] : [];
  });
  const paths = new Map(entries.map(({ id, path }) => [id, path]));
  return new Map(
    entries.map(({ path, needs }) => [path, needs.flatMap((id) => paths.get(id.toLowerCase()) ?? [])]),
  );
}
