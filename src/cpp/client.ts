// The one way to compile a program: in a worker of the page, or in this process under Node.
import type { Build, CppProgram, Progress } from './program';
import { unreachable } from './unreachable';

/** Errors in the program are diagnostics. It rejects if the compiler cannot be had, or cannot run here. */
export async function buildCpp(
  program: CppProgram,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Build> {
  const { build } = import.meta.env.SSR
    ? await import('./in-node')
    : await import('./in-browser').catch(unreachable);
  return build(program, onProgress, signal);
}
