// What a build's commands would make. They are read, and never run.
import { fixedFolderOf, hasWildcard, joinPath, nameOf, pathUnder, stemOf } from '../paths';
import type { ShaderRecipe } from '../program';

export interface ShaderStep {
  recipe: ShaderRecipe;
  object?: string;
  header?: string;
  variable?: string;
}

/** Where `from` has wildcards, `to` ends with the same. */
export interface CopyStep {
  from: string;
  to: string;
}

export type Step = ShaderStep | CopyStep;
/** Gives the path from the root for one in a command. */
type Locate = (written: string) => string;

const TOOL = /^@?(dxc|fxc|copy|xcopy|robocopy)(\.exe)?$/i;
/** The options of FXC and DXC that have a value, joined to them or in the next word. */
const VALUED_OPTION = /^[-/](F[cdehlox]|Fr[es]|Vn|HV|[DEIT])(.*)$/;

/** Redirections are left out. */
export function wordsOf(command: string): string[] {
  const words: string[] = command.match(/(?:"[^"]*"?|[^\s">])+|>/g) ?? [];
  const end = words.indexOf('>');
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replaceAll('"', ''));
}

/** `NAME` alone is 1, as it is for a compiler. */
export function definesOf(written: string[]): Record<string, string> {
  const matches = written.map((each) => /^([A-Za-z_]\w*(?:\([\w, .]*\))?)(?:=(.*))?$/.exec(each));
  return Object.fromEntries(matches.flatMap((match) => (match ? [[match[1], match[2] ?? '1']] : [])));
}

export function shaderStepOf(words: string[], locate: Locate): ShaderStep[] {
  const options: [string, string][] = [];
  const files: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const [, option, value] = VALUED_OPTION.exec(words[index]) ?? [];
    if (option) options.push([option, value || (words[++index] ?? '')]);
    else if (/^[^-/].*\.\w+$/.test(words[index])) files.push(words[index]);
  }
  const { T, E = 'main', Fo, Fh, Vn } = Object.fromEntries(options.filter(([, value]) => value));
  if (!T || files.length === 0) return [];
  const defines = definesOf(options.filter(([option]) => option === 'D').map(([, value]) => value));
  const recipe = { file: locate(files[0]), entry: E, target: T, defines };
  return [{ recipe, object: Fo && locate(Fo), header: Fh && locate(Fh), variable: Vn }];
}

export function copyStepOf(from: string, folder: string): CopyStep {
  return {
    from,
    to: joinPath(folder, hasWildcard(from) ? pathUnder(fixedFolderOf(from), from)! : nameOf(from)),
  };
}

function copyStepsOf(tool: string, words: string[], locate: Locate): CopyStep[] {
  const [source, target = '.', ...names] = words.filter((word) => !/^\/[\w:-]*$/.test(word));
  if (source === undefined) return [];
  const [from, to] = [locate(source), locate(target)];
  const inner = tool === 'copy_directory' || words.some((word) => /^\/([es]|mir)$/i.test(word)) ? '**/' : '';
  const within = (folder: string, name: string): CopyStep => copyStepOf(joinPath(folder, inner + name), to);
  const isFile = (path: string): boolean => stemOf(path) !== nameOf(path);
  if (tool === 'robocopy') return (names.length > 0 ? names : ['*']).map((name) => within(from, name));
  if (hasWildcard(from)) return [within(joinPath(from, '..'), nameOf(from))];
  if (!isFile(from)) return [within(from, '*')];
  // A last * keeps xcopy from asking whether it is a file.
  return [isFile(target) ? { from, to: to.replace(/\*$/, '') } : copyStepOf(from, to)];
}

export function stepsOf(script: string, locate: (written: string, from?: string) => string): Step[] {
  let folder: string | undefined;
  const here: Locate = (written) => locate(written, folder);
  const commands = script.replace(/\^\r?\n/g, '').match(/(?:"[^"\n]*"|[^\n&|])+/g) ?? [];
  return commands.map(wordsOf).flatMap((words): Step[] => {
    if (/^@?(rem|echo|::.*)$/i.test(words[0])) return [];
    if (/^@?(cd|pushd)$/i.test(words[0])) folder = here(words.at(-1)!);
    if (/^cmake/i.test(stemOf(words[0] ?? '')) && /^copy/.test(words[2]))
      return copyStepsOf(words[2].replace('_if_different', ''), words.slice(3), here);
    // It may follow `if not exist X` or `call`.
    const start = words.findIndex((word) => TOOL.test(nameOf(word)));
    if (start < 0) return [];
    const [tool, rest] = [TOOL.exec(nameOf(words[start]))![1].toLowerCase(), words.slice(start + 1)];
    return tool.endsWith('xc') ? shaderStepOf(rest, here) : copyStepsOf(tool, rest, here);
  });
}
