import type { Control } from '../../../../../components/instrument/view';

export function roughnessControl(value: number): Control {
  return {
    name: 'roughness',
    label: 'Roughness',
    min: 0.05,
    max: 1,
    step: 0.01,
    value,
  };
}

export function lightControl(value: number, max = 85): Control {
  return {
    name: 'light',
    label: 'Light',
    min: 0,
    max,
    step: 1,
    unit: '°',
    hue: 'l',
    value,
  };
}
