// A log of values, arranged by the lines that computed them.
import type { SourceLine } from '../../hlsl/pipeline';
import type { LoggedValue } from '../../hlsl/report';

/** All that one name was on one line: once, or once for each pass of a loop or call of a function. */
export interface Reading extends SourceLine {
  label: string;
  showable?: boolean;
  type: string;
  passes: number[][];
  /** The pass that was the latest at the chosen step. */
  current: number;
}

export interface LineReadings extends SourceLine {
  readings: Reading[];
}

export function keyOf({ file, line, label }: Reading): string {
  return `${file}:${line}:${label}`;
}

/** The lines that had run after `steps` values of the log, by file and in order. */
export function linesOf(log: LoggedValue[], steps = log.length): LineReadings[] {
  const readings = new Map<string, Reading>();
  log.forEach(({ file, line, label, showable, type, values }, step) => {
    const key = `${file}:${line}:${label}:${type}`;
    if (!readings.has(key)) readings.set(key, { file, line, label, showable, type, passes: [], current: -1 });
    const reading = readings.get(key)!;
    reading.passes.push(values);
    if (step < steps) reading.current++;
  });
  const reached = [...readings.values()].filter(({ current }) => current >= 0);
  return [...Map.groupBy(reached, ({ file, line }) => `${file}:${line}`).values()]
    .map((group) => ({ file: group[0].file, line: group[0].line, readings: group }))
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

export function faultOf(values: number[]): 'nan' | 'infinity' | undefined {
  if (values.some(Number.isNaN)) return 'nan';
  return values.every(Number.isFinite) ? undefined : 'infinity';
}

/** A round range for a picture of a variable, judged from its value at one pixel. */
export function rangeFor(values: number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  const size = Math.max(0, ...finite.map(Math.abs));
  const isUsual = size < 1e-6 || size > 1e30 || (size >= 0.1 && size <= 2);
  const end = isUsual ? 1 : Number((2 * size).toPrecision(1));
  return [finite.some((value) => value < 0) ? -end : 0, end];
}

function numberText(value: number, type: string): string {
  if (type.startsWith('bool')) return String(value !== 0);
  if (Number.isNaN(value)) return 'NaN';
  if (!Number.isFinite(value)) return value < 0 ? '-∞' : '∞';
  if (/^u?int/.test(type)) return String(value);
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e7)) return value.toExponential(2);
  return String(Number(value.toPrecision(size < 100 ? 4 : 7)));
}

/** A matrix's rows are parted by bars. */
export function valueText(values: number[], type: string): string {
  const columns = Number(/\dx(\d)$/.exec(type)?.[1] ?? Infinity);
  return values
    .map((value, index) => (index === 0 ? '' : index % columns ? ', ' : ' | ') + numberText(value, type))
    .join('');
}
