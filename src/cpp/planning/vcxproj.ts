// The plan of a Visual Studio project, with the libraries that it links.
import { InputError } from '../../text/input-error';
import { isCppSource } from '../names';
import { joinPath, leavesRoot, pathUnder } from '../paths';
import type { Plan } from '../program';
import {
  copyStepOf,
  definesOf,
  shaderStepOf,
  stepsOf,
  wordsOf,
  type ShaderStep,
  type Step,
} from './commands';
import { withLibraries } from './libraries';
import { builtItems, listOf, type Item, type Project } from './msbuild';
import type { Tree } from './tree';

type Outputs = Pick<Plan, 'compiledShaders' | 'copies' | 'shaderHeaders'>;

const BUILD_EVENTS = ['prebuildevent', 'prelinkevent', 'custombuildstep', 'postbuildevent'];
const CHARACTER_SETS = new Map([
  ['unicode', ['UNICODE', '_UNICODE']],
  ['multibyte', ['_MBCS']],
]);

function fxCompileSteps(project: Project, { metadata }: Item): ShaderStep[] {
  const value = (name: string): string => metadata.get(name) ?? '';
  const stage = /^(Vertex|Pixel|Geometry|Hull|Domain|Compute|Mesh|Amplification)$/i.test(value('shadertype'))
    ? `${value('shadertype')[0].toLowerCase()}s`
    : 'lib';
  const options = {
    T: `${stage}_${(value('shadermodel') || '4.0').replace('.', '_')}`,
    E: value('entrypointname'),
    Fo: metadata.get('objectfileoutput') ?? `${project.property('OutDir')}\\${value('filename')}.cso`,
    Fh: value('headerfileoutput'),
    Vn: value('variablename'),
  };
  const words = [
    value('fullpath'),
    ...Object.entries(options).flatMap(([option, given]) => [`/${option}`, given]),
    ...listOf(value('preprocessordefinitions')).map((define) => `/D${define}`),
    ...wordsOf(value('additionaloptions')),
  ];
  return shaderStepOf(words, (written) => project.path(written));
}

function stepsIn(project: Project): Step[] {
  const outDir = project.property('OutDir');
  const commands = (metadata: Item['metadata']): Step[] =>
    stepsOf(metadata.get('command') ?? '', (written, from) => project.path(written, from));
  const ofItem = (item: Item): Step[] => {
    const { kind, path, metadata } = item;
    if (kind === 'fxcompile') return fxCompileSteps(project, item);
    if (kind === 'custombuild') return commands(metadata);
    if (kind === 'copyfiletofolders')
      return listOf(metadata.get('destinationfolders') ?? outDir).map((to) =>
        copyStepOf(path, project.path(to)),
      );
    if (!/^(Always|PreserveNewest)$/i.test(metadata.get('copytooutputdirectory') ?? '')) return [];
    const link = metadata.get('link') ?? pathUnder(project.folder, path);
    return [
      link ? { from: path, to: project.path(`${outDir}\\${link}`) } : copyStepOf(path, project.path(outDir)),
    ];
  };
  return [
    ...builtItems(project).flatMap(ofItem),
    ...BUILD_EVENTS.flatMap((kind) => commands(project.definition(kind))),
  ];
}

/** What goes to a project's output folder is also in `folder`, where the program finds itself. */
function outputsOf(tree: Tree, projects: Project[], folder: string): Outputs {
  const outputs: Outputs = { compiledShaders: {}, copies: {}, shaderHeaders: {} };
  for (const project of projects.toReversed()) {
    const outDir = project.path(project.property('OutDir'));
    const placesOf = (path?: string): string[] => {
      const rest = path && pathUnder(outDir, path);
      return [path, rest && joinPath(folder, rest)].filter(
        (each): each is string => !!each && !leavesRoot(each),
      );
    };
    for (const step of stepsIn(project)) {
      const source = 'recipe' in step ? step.recipe.file : step.from;
      if (source.startsWith('../')) tree.outside.add(source);
      if (leavesRoot(source)) continue;
      if ('recipe' in step) {
        step.recipe.file = tree.find(source) ?? source;
        for (const path of placesOf(step.object)) outputs.compiledShaders[path] = step.recipe;
        for (const path of placesOf(step.header))
          outputs.shaderHeaders[path] = {
            ...step.recipe,
            variable: step.variable ?? `g_${step.recipe.entry}`,
          };
      } else for (const path of placesOf(step.to)) if (path !== source) outputs.copies[path] = source;
    }
  }
  return outputs;
}

/** Every source is compiled alike, with what any of them is given. */
export function planOfProject(tree: Tree, file: string): Omit<Plan, 'generated'> {
  const projects = withLibraries(tree, file);
  const sources = projects.flatMap((project) =>
    builtItems(project, 'clcompile')
      .filter(({ path }) => isCppSource(path))
      .map(({ path, metadata }) => ({ project, path: project.needed(path), metadata })),
  );
  if (sources.length === 0) throw new InputError(`${file} has no C++ source to compile.`);
  const listed = (name: string): string[] => sources.flatMap(({ metadata }) => listOf(metadata.get(name)));
  const flags = listed('additionaloptions').flatMap(wordsOf);
  const folders = sources.flatMap(({ project, metadata }) =>
    listOf(
      [
        metadata.get('additionalincludedirectories'),
        project.property('IncludePath'),
        project.property('ExternalIncludePath'),
        // A precompiled header is found by its name alone, from any folder.
        metadata.get('precompiledheader') === 'Use' ? '.' : '',
      ].join(';'),
    ).map((written) => project.path(written)),
  );
  for (const each of folders) if (each.startsWith('..')) tree.outside.add(each);
  const includeFolders = [...new Set(folders)].filter((each) => !leavesRoot(each));
  const own = sources.filter(({ project }) => project === projects[0]);
  const forced = own.flatMap(({ project, metadata }) =>
    listOf(metadata.get('forcedincludefiles')).flatMap(
      (name) =>
        [project.folder, ...includeFolders]
          .map((from) => tree.find(project.path(name, from)))
          .find(Boolean) ?? [],
    ),
  );
  const { folder } = projects[0];
  const defines = [
    ...(CHARACTER_SETS.get(projects[0].property('CharacterSet').toLowerCase()) ?? []),
    ...listed('preprocessordefinitions').toReversed(),
    ...flags.filter((flag) => /^[-/]D/.test(flag)).map((flag) => flag.slice(2)),
    ...(projects[0].property('UseDebugLibraries') === 'true' ? ['_DEBUG'] : []),
  ];
  const asks20 = [...listed('languagestandard'), ...flags].some((each) =>
    /std(cpp|:c\+\+)(2\d|latest)/i.test(each),
  );
  return {
    units: [...new Set(sources.map(({ path }) => path))].sort(),
    includeFolders,
    forcedIncludes: [...new Set(forced)],
    defines: definesOf(defines),
    standard: asks20 ? 20 : 17,
    folder,
    ...outputsOf(tree, projects, folder),
  };
}
