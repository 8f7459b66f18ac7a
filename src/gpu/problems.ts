import { findingOf, type Finding } from '../findings/finding';
import { RULES, type RuleName } from '../findings/rules';
import type { SourceLine } from '../hlsl/pipeline';
import type { Diagnostic } from '../hlsl/reflection';

export type ProblemRule = Extract<
  RuleName,
  | 'SHADER_ERROR'
  | 'SHADER_WARNING'
  | 'SHADER_LOOP_LIMIT'
  | 'GROUP_RACE'
  | 'ADAPTER_LIMIT'
  | 'WORK_SKIPPED'
  | 'GPU_FAILURE'
>;

export interface Problem {
  rule: ProblemRule;
  severity: 'error' | 'warning';
  message: string;
  /** In place of the rule's usual advice. */
  fix?: string;
  /** Set for a line of a shader; otherwise `line` is in the sync program, or 0. */
  file?: string;
  line: number;
  column?: number;
  related?: SourceLine[];
}

export type Reporter = (problem: Problem) => void;

/** Thrown before a command has encoded anything invalid, to leave that one command out. */
export class Refusal extends Error {
  constructor(
    readonly rule: 'ADAPTER_LIMIT' | 'WORK_SKIPPED',
    message: string,
  ) {
    super(message);
  }

  at(line: number): Problem {
    return { rule: this.rule, severity: RULES[this.rule].severity, message: this.message, line };
  }
}

export function senseless(message: string): Refusal {
  return new Refusal('WORK_SKIPPED', message);
}

export function unsupported(message: string): Refusal {
  return new Refusal('ADAPTER_LIMIT', message);
}

/** The work is done, but not quite as D3D12 would do it. */
export function adapterWarning(message: string): Problem {
  return { rule: 'ADAPTER_LIMIT', severity: 'warning', message, line: 0 };
}

export function checkLimit(what: string, value: number, name: string, limit: number): void {
  if (value <= limit) return;
  const [asked, allowed] = [value, limit].map((count) => count.toLocaleString('en'));
  throw unsupported(`${what} is ${asked}, and this adapter allows ${allowed} (${name}).`);
}

/** Whether all are counts or offsets that WebGPU accepts. */
export function areCounts(...values: number[]): boolean {
  return values.every((value) => value >>> 0 === value);
}

/** The device was lost, or WebGPU failed by itself. */
export class GpuFailure extends Error {}

export function gpuFailure(message: string): Problem {
  return { rule: 'GPU_FAILURE', severity: 'error', message: `WebGPU failed: ${message}`, line: 0 };
}

export function shaderProblem(
  rule: ProblemRule,
  { file, line, column, length, message }: Diagnostic,
): Problem {
  return {
    rule,
    severity: RULES[rule].severity,
    message,
    file,
    line,
    column: length > 0 ? column : undefined,
  };
}

export function asFinding({ rule, severity, message, fix, file, line, column }: Problem): Finding {
  return findingOf({ rule, severity, message, fix: fix ?? RULES[rule].fix, file, line, column });
}
