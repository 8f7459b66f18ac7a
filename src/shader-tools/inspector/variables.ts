// The variables that can be shown as the picture.
import type { View } from '../../gpu/views';
import type { LoggedValue } from '../../hlsl/report';
import type { LocalVariable } from '../../hlsl/service-types';

export type Variable = Extract<View, { kind: 'variable' }>;

export function variableOf({
  label,
  showable,
  file,
  line,
}: Omit<LoggedValue, 'values' | 'invocation'>): Variable | undefined {
  return showable ? { kind: 'variable', name: label, file, line } : undefined;
}

export function variableKey(variable: Variable): string {
  return `${variable.name} ${variable.file} ${variable.function ?? variable.line}`;
}

export function loggedVariables(log: LoggedValue[]): Variable[] {
  return log.flatMap((value) => variableOf(value) ?? []);
}

/** What the log does not show: other branches, other stages, and parts of arrays and matrices. */
export function unloggedLocals(file: string, locals: LocalVariable[], log: LoggedValue[]): Variable[] {
  const logged = new Set(
    log.filter((value) => value.file === file).map(({ label, line }) => `${label} ${line}`),
  );
  return locals
    .filter(({ name, line }) => !logged.has(`${name} ${line}`))
    .map((local) => ({ kind: 'variable', name: local.name, file, function: local.function }));
}

/** The components that become colours, as they last were at the watched pixel. */
export function valuesOf({ name, file, line }: Variable, log: LoggedValue[]): number[] {
  const latest = log.findLast((value) => value.label === name && value.file === file && value.line === line);
  return latest?.values.slice(0, 3) ?? [];
}

/** The line to which an edit has moved a variable. */
export function nearestLine({ name, file, line = 0 }: Variable, log: LoggedValue[]): number | undefined {
  const lines = log.filter((value) => value.label === name && value.file === file).map((value) => value.line);
  return lines.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}
