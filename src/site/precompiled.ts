// The build compiles the program that each cell opens with, so that a reader who only watches fetches no parser.
import { createHash } from 'node:crypto';
import { parse, type Token } from 'acorn';
import type { Cell } from '../cell/cell';
import { textsWith } from '../cell/misuse';
import { isProgram } from '../project/files';
import { ALL_NAMES } from '../sandbox/all-names';
import { compileProgram } from '../sandbox/compile-program';
import { packed } from '../sandbox/precompiled';
import { href } from './href';

interface ProgramFile {
  /** Its contents' hash, since it fits only the runtime of the edition that made it. */
  name: string;
  json: string;
}

const files = new Map<string, ProgramFile | undefined>();

/** Without comments and indentation. Every token stays on its line, by which errors are placed. */
export function bare(body: string): string {
  const [before, after] = ['(function* () {', '\n})'];
  const code = before + body + after;
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: 'latest', onToken: tokens });
  const pieces = tokens.map(({ start, end }, index) => {
    const gap = code.slice(tokens[index - 1]?.end ?? 0, start);
    return (gap.replace(/[^\n]/g, '') || (gap && ' ')) + code.slice(start, end);
  });
  return pieces.join('').slice(before.length, -after.length);
}

function compile(source: string): ProgramFile | undefined {
  const compiled = compileProgram(source, {}, ALL_NAMES);
  if (!('code' in compiled)) return undefined;
  const library = { ...compiled.library, code: bare(compiled.library.code) };
  const json = JSON.stringify(packed({ ...compiled, code: bare(compiled.code), library }, source));
  return { name: createHash('sha256').update(json).digest('hex').slice(0, 16), json };
}

export function programFileOf(cell: Cell): ProgramFile | undefined {
  if (!isProgram(cell.program)) return undefined;
  const source = textsWith(cell)[cell.program];
  if (!files.has(source)) files.set(source, compile(source));
  return files.get(source);
}

/** For a cell that has a file under content/. */
export function withPrecompiled(cell: Cell): Cell {
  const file = programFileOf(cell);
  return file ? { ...cell, precompiled: href(`/programs/${file.name}.json`) } : cell;
}
