// A figure as a function from its controls to markup. The build draws it once, and the page again on a change.
import type { Evaluate } from '../../src/light/reference';

export type Values = Record<string, number>;

export type Control = { name: string; label: string; value: number } & (
  | { min: number; max: number; step: number; unit?: string; hue?: string }
  /** The value is an index. */
  | { options: string[] }
);

export interface View {
  controls: Control[];
  /** The markup holds only fixed words and numbers. */
  draw(values: Values, evaluate: Evaluate): string | Promise<string>;
}

const VIEWS = import.meta.glob<View>('../{light,n-body}/views/*.ts', { import: 'default' });

export function loadView(name: string): Promise<View> {
  const path = Object.keys(VIEWS).find((each) => each.endsWith(`/${name}.ts`));
  return VIEWS[path!]();
}

export function roughnessControl(value: number): Control {
  return { name: 'roughness', label: 'Roughness', min: 0.05, max: 1, step: 0.01, value };
}

export function lightControl(value: number): Control {
  return { name: 'light', label: 'Light', min: 0, max: 85, step: 1, unit: '°', hue: 'l', value };
}
