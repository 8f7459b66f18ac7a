import { InvalidArgumentError, type Command } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

function addDefine(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = '1'] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write NAME or NAME=VALUE.');
  return { ...earlier, [name]: value };
}

export const PATH_HELP =
  'a .ts, .cpp or shader with its files beside it, a .vcxproj, a folder or a zip of one, or a notebook';
export const DEFINE_OPTION = [
  '-D, --define <name=value>',
  'define a macro (may be repeated)',
  addDefine,
] as const;
export const CELL_OPTION = ['--cell <id>', 'only this cell of a notebook'] as const;
export const SOLUTIONS_OPTION = ['--solutions', "use the teacher's solutions in a notebook's tasks"] as const;

export interface CppChoice {
  root?: string;
  include?: string[];
  define?: Record<string, string>;
}

export function addCppOptions(command: Command): void {
  command
    .optionsGroup('For C++:')
    .option(
      '-I, --include <folder>',
      'also look for headers there (may be repeated)',
      (folder: string, earlier: string[] = []) => [...earlier, folder],
    )
    .option(...DEFINE_OPTION)
    .option(
      '--root <folder>',
      "nothing outside it is read (default: the enclosing repository, or else the program's folder)",
    );
}
