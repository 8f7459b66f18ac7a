// What the inspector shows as the picture: the real one, its NaNs and infinities, or a variable.
import type { Inspector } from '../../../src/gpu/inspector';
import type { View } from '../../../src/gpu/views';
import type { LoggedValue } from '../../../src/hlsl/report';
import { el, fill } from '../../cell/dom';
import { Choice, type Option } from '../choice';
import { distinct } from '../shaders';
import type { Reading } from './readings';

type Variable = Extract<View, { kind: 'variable' }>;
type Named = Pick<Reading, 'label' | 'type' | 'file' | 'line'>;

const KEYS: Record<number, string> = {
  1: '0 is black and 1 is white.',
  2: 'x is red and y is green, from 0 to 1.',
  3: 'x, y and z are red, green and blue, from 0 to 1.',
};

/** Nothing for what is not a whole scalar or vector variable, or a member of one. */
export function variableOf({ label, type, file, line }: Named): Variable | undefined {
  if (/^(return|if|switch)\b|[[…]/.test(label) || !/^[a-z]+[1-4]?$/.test(type)) return undefined;
  return { kind: 'variable', name: label, file, line };
}

function optionOf(value: Variable): Option<View> {
  return { value, group: value.file, label: `${value.name}, line ${value.line}` };
}

export class PictureChoice {
  readonly choice = new Choice<View | undefined>('Picture', () => this.show(this.choice.value));
  readonly key = el('p', { class: 'shader-key' });
  private shown?: View;
  private log: LoggedValue[] = [];

  constructor(
    private readonly inspector: Inspector,
    private readonly changed: () => void,
  ) {
    this.offer([]);
  }

  isShown({ name, file, line }: Variable): boolean {
    const { shown } = this;
    return shown?.kind === 'variable' && shown.name === name && shown.file === file && shown.line === line;
  }

  /** Offers each variable of a pixel's log. */
  offer(log: LoggedValue[]): void {
    this.log = log;
    const logged = log.flatMap((value) => variableOf(value) ?? []);
    const { shown } = this;
    const kept = shown?.kind === 'variable' ? [shown] : [];
    const variables = distinct([...logged, ...kept], (variable) => JSON.stringify(variable));
    this.choice.offer([
      { value: undefined, label: 'The real one' },
      { value: shown?.kind === 'nonFinite' ? shown : { kind: 'nonFinite' }, label: 'NaN and infinity' },
      ...variables.sort((a, b) => a.line! - b.line!).map(optionOf),
    ]);
    this.choice.choose(shown);
  }

  /** An edit may have moved the variable to another line. */
  follow(log: LoggedValue[]): void {
    const { shown } = this;
    if (shown?.kind !== 'variable') return;
    const [nearest] = log
      .filter(({ label, file }) => label === shown.name && file === shown.file)
      .sort((a, b) => Math.abs(a.line - shown.line!) - Math.abs(b.line - shown.line!));
    if (nearest) void this.show({ ...shown, line: nearest.line });
  }

  async show(view: View | undefined): Promise<void> {
    this.shown = view;
    this.offer(this.log);
    this.changed();
    const refusal = await this.inspector.view(view);
    if (this.shown === view) fill(this.key, ...(refusal ? [refusal] : this.keyTo(view)));
  }

  private keyTo(view: View | undefined): (Node | string)[] {
    if (!view) return [];
    if (view.kind === 'nonFinite') {
      const mark = (fault: string): HTMLElement => el('i', { 'data-fault': fault });
      return [mark('nan'), 'Magenta pixels computed a NaN. ', mark('infinity'), 'Cyan ones, an infinity.'];
    }
    const components = this.log.find(({ label }) => label === view.name)?.values.length ?? 3;
    return [KEYS[Math.min(3, components)]];
  }
}
