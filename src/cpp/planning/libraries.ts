// The projects whose sources are linked into a program. A DLL's are linked in as a static library's are.
import { InputError } from '../../text/input-error';
import { isVcxproj } from '../options';
import { stemOf } from '../paths';
import { builtItems, listOf, Project } from './msbuild';
import { dependenciesIn, solutionOf } from './solution';
import type { Tree } from './tree';

const isLibrary = (project: Project): boolean => /Library$/i.test(project.property('ConfigurationType'));
const isStatic = (project: Project): boolean =>
  /^StaticLibrary$/i.test(project.property('ConfigurationType'));

/** A project that cannot be read does not stop the others of its solution. */
function librariesAmong(tree: Tree, files: string[]): Project[] {
  return files.flatMap((file) => {
    try {
      return [new Project(tree, file)].filter(isLibrary);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function isNamedBy(project: Project, library: Project): boolean {
  const made = [
    library.property('TargetName'),
    library.property('ProjectName'),
    stemOf(library.definition('lib').get('outputfile') ?? ''),
  ].map((name) => name.toLowerCase());
  return ['link', 'lib']
    .flatMap((tool) => listOf(project.definition(tool).get('additionaldependencies')))
    .some((file) => made.includes(stemOf(file).toLowerCase()));
}

/** The program's own project comes first. */
export function withLibraries(tree: Tree, file: string): Project[] {
  const projects = [new Project(tree, file)];
  const solution = solutionOf(tree, file);
  const dependencies = solution ? dependenciesIn(tree, solution) : new Map<string, string[]>();
  const others = [...dependencies.keys()].filter((path) => path !== file);
  const offered = others.length > 0 ? librariesAmong(tree.aside(), others) : [];
  const seen = new Set([file]);
  for (const project of projects) {
    const referred = builtItems(project, 'projectreference')
      .filter(({ path }) => isVcxproj(path))
      .map(({ path }) => project.needed(path));
    // A DLL that is only built first may be a plug-in.
    const linked = offered.filter(
      (library) =>
        isNamedBy(project, library) ||
        (isStatic(library) && dependencies.get(project.file)?.includes(library.file)),
    );
    for (const path of [...referred, ...linked.map((library) => library.file)]) {
      if (seen.has(path)) continue;
      seen.add(path);
      projects.push(...[new Project(tree, path)].filter(isLibrary));
    }
  }
  return projects;
}
