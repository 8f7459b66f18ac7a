// Which of a root's files go to Windows with a program, and where it expects them as it runs.
import { copiedFiles } from '../copies';
import { isHlsl } from '../gather';
import { folderOf } from '../includes';
import { isCppText } from '../names';
import { isBuildFile, usesScene, withoutComments } from '../options';
import { foldersUp, joinPath, leavesRoot, nameOf, pathUnder } from '../paths';
import { Tree } from '../planning/tree';
import type { Plan } from '../program';

export interface Contents {
  /** The innermost folder that holds everything. Paths start there in the export, since Windows limits their length. */
  base: string;
  /** For each path in the export, the file that goes there. */
  files: Record<string, string>;
  /** The sources, and the headers that they include. */
  code: string[];
  shaders: string[];
  /** What the code includes and the project lacks, as it is written. */
  missingHeaders: string[];
  /** For each path that the program may open, the exported file that belongs there. */
  places: Record<string, string>;
}

/** As in `"../Textures/" + name`. */
const FOLDER_LITERAL = /(?<=")[^"<>|*?\n\0]{0,260}\w[\\/]+(?=")/g;
const WAY_UP = /(?<=["<])(\.\.[\\/]+)+/g;

/** The book's shaders lie at the root, and Fenceline finds them from any working folder. */
function shadersFromRoot(tree: Tree, folder: string, names: string[]): Record<string, string> {
  const isMissing = (name: string): boolean => !tree.find(joinPath(folder, name));
  const paths = withIncludes(tree, names.filter(isHlsl).filter(isMissing)).filter(isMissing);
  return Object.fromEntries(paths.map((path) => [joinPath(folder, path), path]));
}

function withIncludes(tree: Tree, shaders: string[]): string[] {
  return tree.reach(
    shaders.flatMap((path) => tree.find(path) ?? []),
    [],
    ({ name, from }) => tree.endingWith(nameOf(name), folderOf(from))[0],
  );
}

function commonFolder(folders: string[]): string {
  const holdsAll = (above: string): boolean => folders.every((each) => pathUnder(above, each) !== undefined);
  return foldersUp(folders[0]).find(holdsAll) ?? '';
}

export function contentsOf(
  plan: Plan,
  texts: Record<string, string>,
  dataPaths: string[],
  own: string[],
): Contents {
  const readable = new Tree(Object.keys(texts), (path) => texts[path]);
  const all = new Tree([...readable.paths, ...dataPaths], (path) => texts[path]);
  const fromFolder = (name: string): string => joinPath(plan.folder, name);

  const missing = new Set<string>();
  const code = readable.reach(
    [...plan.units, ...plan.forcedIncludes],
    plan.includeFolders,
    ({ name }) => void missing.add(name),
  );
  const text = code.map((path) => withoutComments(texts[path])).join('\n');
  const hasScene = [...missing].some((name) => /^book\.h$/i.test(name)) && usesScene([text]);
  const names = [...all.namesIn(code), ...(hasScene ? ['scene.hlsl'] : [])];
  const folders = (text.match(FOLDER_LITERAL) ?? [])
    .map(fromFolder)
    .filter((each) => each && !leavesRoot(each));
  const copies = copiedFiles(plan.copies, all.paths);
  const wanted = [
    ...[...own, ...names.map(fromFolder)].flatMap((path) => all.find(path) ?? []),
    ...folders.flatMap((folder) => all.under(folder)),
    ...Object.values(copies),
  ];

  const built = { ...plan.compiledShaders, ...plan.shaderHeaders };
  const shaders = withIncludes(readable, [
    ...wanted.filter(isHlsl),
    ...Object.values(built).map(({ file }) => file),
  ]);
  const stale = Object.keys(built).map(all.find);
  const kept = [...new Set([...code, ...shaders, ...wanted])].filter((path) => !stale.includes(path)).sort();
  const moved = shadersFromRoot(
    readable,
    plan.folder,
    names.filter((name) => !copies[fromFolder(name)]),
  );
  const files = { ...Object.fromEntries(kept.map((path) => [path, path])), ...moved };
  const opened = Object.keys(files).filter(
    (path) => shaders.includes(path) || !(isCppText(path) || code.includes(path) || isBuildFile(path)),
  );
  const waysUp = [...code, ...shaders].flatMap((path) =>
    (texts[path].match(WAY_UP) ?? []).flatMap((way) => [joinPath(folderOf(path), way), fromFolder(way)]),
  );
  return {
    base: commonFolder([
      plan.folder,
      ...plan.includeFolders,
      ...waysUp,
      ...Object.keys({ ...files, ...copies, ...built }).map(folderOf),
    ]),
    files,
    code,
    shaders,
    missingHeaders: [...missing],
    places: { ...Object.fromEntries(opened.map((path) => [path, path])), ...copies },
  };
}

/** A path from the root, as the export has it. */
export const shortened = ({ base }: Contents, path: string): string => pathUnder(base, path) ?? path;
