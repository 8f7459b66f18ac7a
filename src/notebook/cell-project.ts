// Which of a notebook's shared files are part of a cell's project.
import { isCppSource, isCppText } from '../cpp/names';
import {
  filesWhere,
  hasProgram,
  isCppProject,
  isProgram,
  programIn,
  startsProgram,
  type Texts,
} from '../project/files';
import { namedFrom } from '../project/names';
import type { CellBlock } from './notebook';
import type { CellSettings } from './settings';

const withoutEnding = (path: string): string => path.replace(/\.\w+$/, '');

/** Beside shared TypeScript, a cell's own C++ is a listing, unless its settings say that it is the program. */
function sharedProgramOf(files: Texts, programs: Texts, named = ''): string | undefined {
  if (Object.keys(files).some(isProgram)) return undefined;
  if (Object.hasOwn(programs, named)) return named;
  if (isCppSource(named) && (named in files || hasProgram(files))) return undefined;
  return Object.keys(programs).find(isProgram) ?? (hasProgram(files) ? undefined : programIn(programs, ''));
}

/** Its own files, then the shared ones that it uses: those that it names, and a program if it has none. */
export function projectOf({ files, settings }: Pick<CellBlock, 'files' | 'settings'>, shared: Texts): Texts {
  const programs = filesWhere(shared, startsProgram);
  const program = sharedProgramOf(files, programs, settings.program);
  const parts = filesWhere(shared, (name) => !(name in programs));
  let project = { ...filesWhere(shared, (name) => name === program), ...files };
  for (;;) {
    project = { ...project, ...namedFrom(project, parts) };
    // In C++ a shared header brings the source of its name.
    const headers = isCppProject(project) ? Object.keys(project).filter(isCppText).map(withoutEnding) : [];
    const sources = filesWhere(
      parts,
      (name) => isCppSource(name) && !(name in project) && headers.includes(withoutEnding(name)),
    );
    if (Object.keys(sources).length === 0) return project;
    project = { ...project, ...sources };
  }
}

/** Settings that keep a C++ project one, whatever the notebook shares. */
export function keepingCpp(settings: CellSettings, project: Texts): CellSettings {
  return isCppProject(project)
    ? { ...settings, program: programIn(project, settings.program ?? '') }
    : settings;
}
