import { el, fill } from '../cell/dom';

export interface Option<Value> {
  value: Value;
  label: string;
  group?: string;
}

function keyOf({ group = '', label }: Option<unknown>): string {
  return `${group}/${label}`;
}

/** A labelled `<select>` of any values. It keeps the reader's choice for as long as that is on offer. */
export class Choice<Value> {
  readonly element: HTMLElement;
  private readonly select = el('select');
  private options: Option<Value>[] = [];

  constructor(label: string, onChange: () => void) {
    this.element = el('label', { class: 'shader-choice' }, el('span', {}, label), this.select);
    this.select.addEventListener('change', onChange);
  }

  get value(): Value | undefined {
    return this.options.find((option) => keyOf(option) === this.select.value)?.value;
  }

  get values(): Value[] {
    return this.options.map(({ value }) => value);
  }

  choose(wanted: Value): void {
    this.select.value = keyOf(this.options.find(({ value }) => value === wanted)!);
  }

  offer(options: Option<Value>[]): void {
    const before = this.options.map(keyOf);
    const keys = options.map(keyOf);
    this.options = options;
    // Rebuilding would close the list under the reader's hand.
    if (before.join() === keys.join()) return;
    const { value } = this.select;
    const groups = [...Map.groupBy(options, ({ group }) => group)].flatMap(([label, members]) => {
      const items = members.map((option) => el('option', { value: keyOf(option) }, option.label));
      return label ? el('optgroup', { label }, ...items) : items;
    });
    fill(this.select, ...(groups as HTMLElement[]));
    if (keys.includes(value)) this.select.value = value;
  }
}
