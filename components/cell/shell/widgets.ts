import type { Element } from 'hast';
import { h, s, type Properties } from 'hastscript';
import { ICONS } from '../../ui/icons';
import { positionOf, readingOf, withCode, type Slider } from '../../ui/format';

const PATHS = ICONS;

export type IconName = keyof typeof PATHS;

/** An author's words, with code between backticks and apostrophes as in the prose around them. */
export function prose(text: string): (Element | string)[] {
  return withCode(text, (code) => h('code', code)).map((part) =>
    typeof part === 'string' ? part.replaceAll("'", '’') : part,
  );
}

export function icon(name: IconName): Element {
  const attributes = { dataIcon: name, width: 16, height: 16, viewBox: '0 0 16 16', ariaHidden: 'true' };
  return s('svg.glyph', attributes, s('path', { d: PATHS[name] }));
}

export function action(name: string, label: string, glyph?: IconName, properties: Properties = {}): Element {
  return h(
    'button.button.quiet',
    { type: 'button', dataAction: name, ...properties },
    glyph && icon(glyph),
    label,
  );
}

export function iconAction(name: string, label: string, ...glyphs: IconName[]): Element {
  const properties = { type: 'button', dataAction: name, ariaLabel: label, title: label };
  return h('button.button.quiet.icon', properties, glyphs.map(icon));
}

export function toggle(label: string | Element, on: boolean, properties: Properties): Element {
  return h(
    'button.switch',
    { type: 'button', role: 'switch', ariaChecked: String(on), ...properties },
    label,
  );
}

export function slider(control: Slider, value: number, properties: Properties): Element {
  const { label, min, max, step, log, hue } = control;
  const [from, to] = [positionOf(control, min), positionOf(control, max)];
  return h(
    'label.cell-slider',
    { dataHue: hue },
    h('span', label),
    h('input', {
      type: 'range',
      min: from,
      max: to,
      step: (!log && step) || (to - from) / 100,
      value: positionOf(control, value),
      ariaValueText: readingOf(control, value),
      autoComplete: 'off',
      ...properties,
    }),
    h('span.reading', { ariaHidden: 'true' }, readingOf(control, value)),
  );
}
