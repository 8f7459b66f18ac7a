// What the inspector shows as the picture: the real one, its NaNs and infinities, or a variable.
import type { Inspector } from '../../../src/gpu/inspector';
import type { View } from '../../../src/gpu/views';
import { isFlat, type Work } from '../../../src/gpu/work';
import type { LoggedValue } from '../../../src/hlsl/report';
import type { LocalVariable } from '../../../src/hlsl/service-types';
import { el, fill } from '../../cell/dom';
import { Choice, type Option } from '../choice';
import { distinct } from '../shaders';
import { rangeFor, type Reading } from './readings';

type Variable = Extract<View, { kind: 'variable' }>;
type Named = Pick<Reading, 'label' | 'type' | 'file' | 'line'>;

const CHANNELS = ['Grey', 'Red and green', 'Red, green and blue'];

/** Nothing for what is not a scalar or vector variable, or a fixed part of one. */
export function variableOf({ label, type, file, line }: Named): Variable | undefined {
  if (/^(return|if|switch)\b|\[(?!\d+\])|…/.test(label) || !/^[a-z]+[1-4]?$/.test(type)) return undefined;
  return { kind: 'variable', name: label, file, line };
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

function optionOf(value: Variable): Option<View> {
  return value.function
    ? { value, group: `Last values in ${value.function}, ${value.file}`, label: value.name }
    : { value, group: value.file, label: `${value.name}, line ${value.line}` };
}

function keyOf(variable: Variable): string {
  return `${variable.name} ${variable.file} ${variable.function ?? variable.line}`;
}

export class PictureChoice {
  readonly choice = new Choice<View | undefined>('Picture', () => this.show(this.choice.value));
  readonly key = el('p', { class: 'shader-key' });
  private readonly ends = ['Darkest', 'Brightest'].map((name) =>
    el('input', { type: 'number', step: 'any', 'aria-label': `${name} value` }),
  );
  pictured?: Work;
  private shown?: View;
  private log: LoggedValue[] = [];
  private unlogged: Variable[] = [];

  constructor(
    private readonly inspector: Inspector,
    private readonly changed: () => void,
  ) {
    inspector.onDrawn = ({ dispatch }) => (this.pictured = dispatch);
    this.offer([], []);
    this.key.addEventListener('change', () => this.changeRange());
  }

  isShown(variable: Variable): boolean {
    return this.shown?.kind === 'variable' && keyOf(this.shown) === keyOf(variable);
  }

  offer(log: LoggedValue[], unlogged: Variable[]): void {
    [this.log, this.unlogged] = [log, unlogged];
    const { shown } = this;
    const logged = log.flatMap((value) => variableOf(value) ?? []);
    const variables = distinct(
      [...logged, ...unlogged, ...(shown?.kind === 'variable' ? [shown] : [])],
      keyOf,
    );
    this.choice.offer([
      { value: undefined, label: 'The real one' },
      { value: shown?.kind === 'nonFinite' ? shown : { kind: 'nonFinite' }, label: 'NaN and infinity' },
      ...variables.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || 0).map(optionOf),
    ]);
    this.choice.choose(shown);
  }

  /** An edit may have moved the variable to another line. */
  follow(): void {
    const { shown } = this;
    if (shown?.kind !== 'variable' || !shown.line) return;
    const [nearest] = this.log
      .flatMap((value) => variableOf(value) ?? [])
      .filter(({ name, file }) => name === shown.name && file === shown.file)
      .sort((a, b) => Math.abs(a.line! - shown.line!) - Math.abs(b.line! - shown.line!));
    if (nearest && nearest.line !== shown.line) void this.show({ ...shown, line: nearest.line });
  }

  async show(wanted: View | undefined): Promise<void> {
    const view = wanted?.kind === 'variable' ? { range: rangeFor(this.valuesOf(wanted)), ...wanted } : wanted;
    this.shown = view;
    this.offer(this.log, this.unlogged);
    this.changed();
    const refusal = await this.inspector.view(view);
    if (this.shown !== view) return;
    fill(this.key, ...(refusal ? [refusal] : this.keyTo(view)));
    this.changed();
  }

  private valuesOf({ name, file, line }: Variable): number[] {
    const latest = this.log.findLast(
      (value) => value.label === name && value.file === file && value.line === line,
    );
    return latest?.values.slice(0, 3) ?? [];
  }

  private changeRange(): void {
    const shown = this.shown as Variable;
    const [dark, bright] = this.ends.map(({ valueAsNumber }) => Math.fround(valueAsNumber));
    if (!Number.isFinite(Math.fround(bright - dark)) || bright === dark) return;
    void this.inspector.view(
      (this.shown = { ...shown, range: [this.ends[0].valueAsNumber, this.ends[1].valueAsNumber] }),
    );
  }

  private keyTo(view: View | undefined): (Node | string)[] {
    if (!view) return [];
    if (view.kind === 'nonFinite') {
      const mark = (fault: string): HTMLElement => el('i', { 'data-fault': fault });
      return [mark('nan'), 'Magenta marks a NaN. ', mark('infinity'), 'Cyan marks an infinity.'];
    }
    const [dark, bright] = this.ends;
    [dark.valueAsNumber, bright.valueAsNumber] = view.range!;
    return [
      `${CHANNELS[this.valuesOf(view).length - 1] ?? 'Colours'}, dark at `,
      dark,
      ' and bright at ',
      bright,
      isFlat(this.pictured) ? ' Each patch is a thread, in reading order.' : '',
    ];
  }
}
