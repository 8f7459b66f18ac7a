// Between a shader's numbers and the bytes of a colour picker.
import { hexOf, linearOf } from '../cell/format';

export function hexOfColour(colour: number[], linear: boolean): string {
  const rgb = colour.slice(0, 3).map((value) => Math.min(1, Math.max(0, value || 0)));
  if (linear) return hexOf(rgb);
  const bytes = rgb.map((value) => Math.round(255 * value));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** With no more digits than tell the picker's colours apart. */
export function colourOfHex(hex: string, linear: boolean): number[] {
  const rgb = linear ? linearOf(hex) : [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  return rgb.map((value) => Number(value.toFixed(value < 0.05 ? 4 : 3)));
}
