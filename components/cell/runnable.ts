import type { Cell } from '../../src/cell/cell';
import type { Program } from '../../src/sandbox/protocol';
import type { Compiled } from './cpp/builds';

/** For a run beside the cell's own: C++ is compiled by the page, or else each sandbox would start a compiler. */
export async function runnable(
  cell: Cell,
  program: Program,
): Promise<{ program?: Program; findings: Compiled['findings'] }> {
  if (!program.cpp) return { program, findings: [] };
  const { cpp, findings } = await (await import('./cpp/builds')).compiled(cell, program);
  return { program: cpp && { ...program, cpp }, findings };
}
