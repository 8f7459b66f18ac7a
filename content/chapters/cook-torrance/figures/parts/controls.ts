import type { Control } from '../../../../../components/instrument/view';

export function roughnessControl(value: number, min = 0.05, max = 1): Control {
  return { name: 'roughness', label: 'Roughness', min, max, step: 0.01, value };
}

export function lightControl(value: number, max = 85, min = 0): Control {
  return {
    name: 'light',
    label: 'Light',
    min,
    max,
    step: 1,
    unit: '°',
    hue: 'l',
    value,
  };
}

export function viewerControl(value: number): Control {
  return {
    name: 'viewer',
    label: 'Viewer',
    min: 0,
    max: 85,
    step: 1,
    unit: '°',
    hue: 'v',
    value,
  };
}
