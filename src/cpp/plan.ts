// Works out what to compile, and how: from a .vcxproj, or else from the sources themselves.
import { InputError } from '../text/input-error';
import { bytecodeOf } from './bytecode';
import { applicationsIn, projectIn } from './options';
import { planOfSources } from './planning/loose';
import { Tree } from './planning/tree';
import { planOfProject } from './planning/vcxproj';
import type { CppOptions, Plan } from './program';

function headerOf({ variable, ...recipe }: Plan['shaderHeaders'][string]): string {
  return `const unsigned char ${variable}[] = { ${bytecodeOf(recipe).join(', ')} };\n`;
}

/** Throws an `InputError` if the texts do not make one program. */
export function planOf(texts: Record<string, string>, options: CppOptions): Plan {
  const { includeFolders = [], defines } = options;
  const project = projectIn(texts, options.project);
  const tree = new Tree(Object.keys(texts), (path) => texts[path]);
  if (project && !tree.paths.includes(project)) throw new InputError(`There is no file ${project}.`);
  const applications = project ? [] : applicationsIn(texts);
  if (applications.length > 1)
    throw new InputError(`These are several projects, so keep one: ${applications.join(', ')}.`);
  const plan = project ? planOfProject(tree, project) : planOfSources(tree, options);
  return {
    ...plan,
    includeFolders: [...new Set([...includeFolders, ...plan.includeFolders])],
    defines: { ...plan.defines, ...defines },
    generated: Object.fromEntries(
      Object.entries(plan.shaderHeaders).map(([path, shader]) => [path, headerOf(shader)]),
    ),
  };
}
