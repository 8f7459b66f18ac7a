import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Cell, Control, Misuse } from '../../../src/cell/cell';
import { hexOf } from '../../ui/format';
import { action, prose, slider, toggle } from './widgets';

const CAPABILITIES: Record<string, string> = {
  rootSignature11: 'Root signature 1.1',
  enhancedBarriers: 'Enhanced barriers',
  waveOps: 'Wave intrinsics',
};

function misuseSwitch({ id, name, explanation, on = false }: Misuse): Element {
  return h(
    '.cell-misuse',
    toggle(h('span', h('b', 'Misuse:'), ' ', prose(name)), on, { class: 'fault', dataMisuse: id }),
    h('p', prose(explanation)),
  );
}

function controlOf(control: Control): Element {
  const { label, input: dataInput, hue: dataHue } = control;
  switch (control.kind) {
    case 'slider':
      return slider(control, control.value, { dataInput });
    case 'toggle':
      return toggle(label, Boolean(control.value), { dataInput, dataHue });
    case 'color':
      return h(
        'label.cell-field',
        { dataHue },
        h('span', label),
        h('input', { type: 'color', value: hexOf(control.value), dataInput }),
      );
    case 'choice': {
      const options = control.options.map(({ label, value }) =>
        h('button.button', { type: 'button', value, ariaPressed: String(value === control.value) }, label),
      );
      return h(
        '.cell-field',
        { role: 'group', ariaLabel: label, dataInput, dataHue },
        h('span', label),
        h('.cell-choice', options),
      );
    }
  }
}

export function controlsOf(cell: Cell): Element {
  const drops = Object.entries(cell.assets).map(
    ([name, { drop }]) =>
      drop &&
      h(
        'label.button.cell-drop',
        drop.label,
        h('input.visually-hidden', {
          type: 'file',
          accept: drop.accept,
          multiple: drop.read !== 'image',
          dataAsset: name,
        }),
      ),
  );
  const capabilities = Object.entries(cell.capabilities).map(([name, on]) =>
    toggle(`The adapter has: ${CAPABILITIES[name]}`, on, { dataCapability: name }),
  );
  return h(
    '.cell-controls',
    { dataPart: 'controls' },
    cell.misuses.map(misuseSwitch),
    cell.controls.map(controlOf),
    capabilities,
    drops,
    cell.wipe
      ? action('wipe', 'Compare with the right picture', undefined, { ariaPressed: 'false' })
      : undefined,
  );
}
