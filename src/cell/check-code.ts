// Finds the mistakes in a cell's code that show without running it.
import { readFileSync } from 'node:fs';
import { analyze } from '../hlsl/services';
import { isCodeOf, isProgram } from '../project/files';
import { parseProgram, SourceError } from '../sandbox/transform/parse';
import { programOf, type Cell } from './cell';

interface Mistake {
  file: string;
  line: number;
  message: string;
}

/** C++ is left to its compiler, which the build runs. */
function programMistake({ program, tabs }: Cell): Mistake | undefined {
  if (!isProgram(program)) return undefined;
  try {
    parseProgram(tabs[program]);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { file: program, line: error.line, message: error.message };
  }
}

/** A shader that another includes may lean on that one's declarations, so it is judged only as part of it. */
function shaderMistake(cell: Cell, files: Record<string, string>): Mistake | undefined {
  const shaders = Object.keys(cell.tabs).filter((name) => !isCodeOf(cell.program, name));
  const texts = Object.values({ ...cell.includes, ...cell.tabs });
  return shaders
    .filter((name) => !texts.some((text) => text.includes(`#include "${name}"`)))
    .flatMap((file) => analyze({ file, files }).diagnostics)
    .find(({ severity }) => severity === 'error');
}

/** `paths` says where each tab was read from. Region marks and edits move lines, so a line is found by its text. */
export function checkCode(cell: Cell, cellPath: string, paths: Record<string, string>): void {
  const { source, files = {} } = programOf(cell, cell.tabs);
  const mistake = programMistake(cell) ?? shaderMistake(cell, files);
  if (!mistake) return;
  const { file, line, message } = mistake;
  const lines = (files[file] ?? source).split('\n');
  const isSame = (text: string): boolean => text.trim() === lines[line - 1]?.trim();
  const stored = paths[file] ? readFileSync(paths[file], 'utf8').split('\n') : [];
  const earlier = lines.slice(0, line - 1).filter(isSame).length;
  const found = stored.flatMap((text, index) => (isSame(text) ? index + 1 : []))[earlier];
  throw new Error(
    found ? `${paths[file]}:${found}: ${message}` : `${cellPath}:1: in line ${line} of ${file}: ${message}`,
  );
}
