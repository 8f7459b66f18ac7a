// Reads what generated code wrote to the `report` slot, and puts WebGPU's own messages at HLSL lines.
import type { CompiledPipeline, SourceLine, WgslModule } from './pipeline';
import type { Diagnostic } from './reflection';

/** Word 0 holds the site of a cut loop plus one, and word 1 the number of invocations that were probed. */
export const REPORT_HEADER_WORDS = 4;
/** The log follows the header. A row is a site and three words of its value. */
export const LOG_ROWS = 1 << 16;
export const ROW_VALUES = 3;

/** In bytes: read by the busiest thread, from buffers or groupshared memory; read from buffers, and written to them, by all. */
export const TRAFFIC = ['threadReads', 'bufferReads', 'bufferWrites'] as const;
export type Traffic = Record<(typeof TRAFFIC)[number], number>;

/** Each invocation has its own part of the log, whose last row takes all that does not fit. */
export function logParts({ threads }: CompiledPipeline): { parts: number; rows: number } {
  const parts = threads ? 1 : 16;
  return { parts, rows: LOG_ROWS / parts - 1 };
}

export interface LoggedValue extends SourceLine {
  /** The variable or expression, as written. */
  label: string;
  type: string;
  /** Components in order, matrices row by row; a bool is 0 or 1. */
  values: number[];
  /** Counts from 0. There are several when several triangles cover the pixel. */
  invocation: number;
}

interface GroupAccess extends SourceLine {
  writes: boolean;
}

interface GroupRace {
  variable: string;
  first: GroupAccess;
  second: GroupAccess;
  message: string;
}

export interface Report {
  /** A loop that ran past the limit and was cut short. */
  loop?: Diagnostic;
  /** In the order they were computed. */
  values: LoggedValue[];
  /** The log filled up, so later values are missing. */
  truncated: boolean;
  races: GroupRace[];
  traffic?: Traffic;
}

function errorAt({ file, line }: SourceLine, message: string): Diagnostic {
  return { severity: 'error', file, line, column: 1, length: 0, message };
}

function readLog(pipeline: CompiledPipeline, words: Uint32Array): Pick<Report, 'values' | 'truncated'> {
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  const { parts, rows } = logParts(pipeline);
  const values: LoggedValue[] = [];
  let truncated = words[1] > parts;
  for (let invocation = 0; invocation < parts; invocation++) {
    const startOf = (row: number): number => REPORT_HEADER_WORDS + 4 * (invocation * rows + row);
    truncated ||= words[startOf(rows - 1)] > 0;
    for (let row = 0; words[startOf(row)] > 0;) {
      const { file, line, label, type = '', words: kinds = '' } = pipeline.sites[words[startOf(row)] - 1];
      const decoded = [...kinds].map((kind, k) => {
        const at = startOf(row + Math.floor(k / ROW_VALUES)) + 1 + (k % ROW_VALUES);
        return kind === 'f' ? floats[at] : kind === 'i' ? words[at] | 0 : words[at];
      });
      row += Math.ceil(kinds.length / ROW_VALUES);
      if (row >= rows) break;
      values.push({ file, line, label, type, values: decoded, invocation });
    }
  }
  return { values, truncated };
}

function races({ sites }: CompiledPipeline, words: Uint32Array): GroupRace[] {
  const found = new Map<string, GroupRace>();
  const verb = (access: GroupAccess): string => (access.writes ? 'writes' : 'reads');
  sites.forEach((a, row) => {
    sites.forEach((b, column) => {
      if (!words[REPORT_HEADER_WORDS + row * sites.length + column]) return;
      const [first, second] = [a, b]
        .map(({ file, line, writes = false }) => ({ file, line, writes }))
        .sort((x, y) => x.line - y.line || Number(y.writes) - Number(x.writes));
      const message =
        `One thread ${verb(first)} ${a.label} on line ${first.line} and another ${verb(second)} the same ` +
        `element on line ${second.line}, with no GroupMemoryBarrierWithGroupSync between them.`;
      found.set(message, { variable: a.label, first, second, message });
    });
  });
  return [...found.values()];
}

export function decodeReport(pipeline: CompiledPipeline, words: Uint32Array): Report {
  const kind = pipeline.instrument?.kind;
  const cut = pipeline.sites[words[0] - 1];
  return {
    loop:
      cut && errorAt(cut, 'This loop, or one around it, ran too long and was cut short. Check that it ends.'),
    ...(kind === 'values' ? readLog(pipeline, words) : { values: [], truncated: false }),
    races: kind === 'races' ? races(pipeline, words) : [],
    traffic:
      kind === 'audit'
        ? (Object.fromEntries(
            TRAFFIC.map((name, index) => [name, words[REPORT_HEADER_WORDS + index]]),
          ) as Traffic)
        : undefined,
  };
}

/** Turns a message of `getCompilationInfo` into a diagnostic at the HLSL line that caused it. */
export function explainWgslMessage(module: WgslModule, lineNum: number, message: string): Diagnostic {
  const origin = module.lines.slice(0, lineNum).findLast(Boolean) ?? module.lines.find(Boolean);
  const text = /Barrier.*uniform control flow/.test(message)
    ? 'Every thread of the group must reach this barrier, but a branch, a loop or an early return before it ' +
      'depends on a value that may differ between threads. Put the condition around the work, not the barrier.'
    : `WebGPU cannot run this line: ${message}`;
  return errorAt(origin ?? { file: '', line: 1 }, text);
}
