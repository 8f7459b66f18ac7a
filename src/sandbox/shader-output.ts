// What shaders write is opaque to the model. A program that reads it back needs a back end to run them.
import type { Built } from '../cpp/program';
import type { BufferRange, TraceCommand } from '../d3d12/trace';
import type { Problem } from '../findings/finding';

/** The bytes, or why the program cannot go on: its shader's fault, or the lack of an adapter. */
export type ShaderOutput = Uint8Array | Problem;

/** Plays the work that has been done since it was last asked, and reads a range. `afresh`: it is another run's. */
export type BackEnd = (trace: TraceCommand[], range: BufferRange, afresh: boolean) => Promise<ShaderOutput>;

/** False if it is certain that no trace need be kept for that. */
export function mayReadBack({ source, cpp }: { source: string; cpp?: { built?: Built } }): boolean {
  return cpp ? (cpp.built?.pausesAtAccesses ?? true) : /\bread\b/.test(source);
}

export function notJudged(message: string, fix: string): Problem {
  return { rule: 'NOT_JUDGED', message, fix };
}

export const NO_ADAPTER = notJudged(
  'The program reads what a shader wrote, and there is no WebGPU adapter here to run that shader.',
  'Run it in a browser that has WebGPU. On the command line, install Chromium, whose software adapter is used.',
);
