// The tone curves of shaders/light/display.hlsl, for figures. They take and give linear light.
import { clamp, lerp, type Vector } from './vectors';

const byChannel =
  (curve: (light: number) => number) =>
  (light: Vector): Vector =>
    light.map(curve) as Vector;

export const clip = byChannel((light) => clamp(light));

export const reinhard = byChannel((light) => light / (1 + light));

export const filmic = byChannel((light) => {
  const x = 0.6 * light;
  return (x * (2.51 * x + 0.03)) / (x * (2.43 * x + 0.59) + 0.14);
});

export function neutral(light: Vector): Vector {
  const least = Math.min(...light, 0.08);
  const lowered = light.map((channel) => channel - least + 6.25 * least * least) as Vector;
  const peak = Math.max(...lowered);
  if (peak < 0.76) return lowered;
  const fitted = 1 - 0.0576 / (peak - 0.52);
  const colourKept = 1 / (1 + 0.15 * (peak - fitted));
  return lowered.map((channel) => lerp(fitted, (channel * fitted) / peak, colourKept)) as Vector;
}
