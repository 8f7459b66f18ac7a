// Between a shader's numbers and the bytes of a colour picker.
import { encodedOf, hexOf, hexOfEncoded, linearOf } from '../ui/format';

export function hexOfColour(colour: number[], linear: boolean): string {
  const rgb = colour.slice(0, 3).map((value) => value || 0);
  return linear ? hexOf(rgb) : hexOfEncoded(rgb);
}

/** With no more digits than tell the picker's colours apart. */
export function colourOfHex(hex: string, linear: boolean): number[] {
  const rgb = linear ? linearOf(hex) : encodedOf(hex);
  return rgb.map((value) => Number(value.toFixed(value < 0.05 ? 4 : 3)));
}
