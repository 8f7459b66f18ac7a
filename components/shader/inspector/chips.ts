// One line's values, as they stand under that line.
import { counted } from '../../../src/text/counted';
import { button, el } from '../../cell/dom';
import { hexOfColour } from '../colour';
import { faultOf, valueText, type LineReadings, type Reading } from './readings';

const MOST_PASSES_LISTED = 256;
const MOST_BARS = 24;

export interface ChipContext {
  linearColours: boolean;
  /** Nothing if the value cannot be drawn; else whether it is the picture now. */
  isDrawn(reading: Reading): boolean | undefined;
  draw(reading: Reading): void;
  /** The readings whose passes are listed. */
  expanded: Set<string>;
  changed(): void;
}

function swatch(values: number[], type: string, linear: boolean): HTMLElement | false {
  const mayBeColour = /^float[34]$/.test(type) && values.every((value) => value >= 0 && value < 16);
  return mayBeColour && el('i', { style: `background: ${hexOfColour(values, linear)}` });
}

/** How the first component went, from pass to pass. */
function bars({ passes, current }: Reading): HTMLElement {
  const count = Math.min(passes.length, MOST_BARS);
  const picked = Array.from({ length: count }, (_, bar) =>
    Math.round((bar * (passes.length - 1)) / (count - 1)),
  );
  const finite = picked.map((pass) => passes[pass][0]).filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const columns = picked.map((pass) => {
    const share = Math.min(1, Math.max(0, (passes[pass][0] - low) / (high - low) || 0));
    return el('span', { style: `height: ${20 + 80 * share}%`, 'data-later': pass > current });
  });
  return el('span', { class: 'shader-bars', 'aria-hidden': 'true' }, ...columns);
}

function keyOf({ file, line, label }: Reading): string {
  return `${file}:${line}:${label}`;
}

function passList({ label, type, passes }: Reading): HTMLElement {
  const items = passes
    .slice(0, MOST_PASSES_LISTED)
    .map((values) => el('li', { 'data-fault': faultOf(values) }, valueText(values, type)));
  const more = passes.length - items.length;
  return el(
    'div',
    { class: 'shader-passes', tabindex: 0, role: 'group', 'aria-label': `Each value of ${label}` },
    el('ol', {}, ...items),
    more > 0 && `The Step slider reaches the other ${more.toLocaleString('en')}.`,
  );
}

function chip(reading: Reading, context: ChipContext): HTMLElement {
  const { label, type, passes, current } = reading;
  const values = passes[current];
  const key = keyOf(reading);
  const drawn = context.isDrawn(reading);
  const value =
    drawn === undefined
      ? el('span', { title: type })
      : button('', () => context.draw(reading), {
          class: undefined,
          'aria-pressed': String(drawn),
          'data-key': key,
          title: `${type}. Show it as the picture`,
        });
  value.append(
    el('b', {}, label),
    ' ',
    swatch(values, type, context.linearColours) || '',
    valueText(values, type),
  );
  const fault = faultOf(passes.slice(0, current + 1).flat());
  if (passes.length === 1) return el('span', { class: 'shader-chip', 'data-fault': fault }, value);

  const expand = (): void => {
    if (!context.expanded.delete(key)) context.expanded.add(key);
    context.changed();
  };
  const count = current + 1 < passes.length ? `${current + 1} of ${passes.length}` : `×${passes.length}`;
  const more = button(count, expand, {
    class: undefined,
    'aria-expanded': String(context.expanded.has(key)),
    'data-key': `${key} passes`,
    title: `List all ${counted(passes.length, 'value')}`,
  });
  more.prepend(bars(reading));
  return el('span', { class: 'shader-chip', 'data-fault': fault }, value, more);
}

export function chipsOf({ readings }: LineReadings, context: ChipContext): HTMLElement {
  const lists = readings.filter((reading) => context.expanded.has(keyOf(reading))).map(passList);
  return el(
    'div',
    { class: 'shader-values' },
    ...readings.map((reading) => chip(reading, context)),
    ...lists,
  );
}
