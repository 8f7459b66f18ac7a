// Number and colour literals in a line of HLSL, and how they read after a change.

export interface Literal {
  from: number;
  to: number;
  text: string;
}

export interface ColourLiteral {
  /** Where its constructor starts and ends. */
  from: number;
  to: number;
  /** Red, green and blue. */
  channels: Literal[];
}

const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)[fFhHuU]?`;
/** A minus sign belongs to the number only where no operand comes before it. */
const SIGN = String.raw`(?:(?<=(?:^|[-+*/%(,=<>?:[{&|]|\breturn)\s*)(?<!-)-)?`;
const NUMBER = new RegExp(String.raw`${SIGN}(?<![\w.]|\d[eE][-+])${DECIMAL}(?![\w.])`, 'g');
const COLOUR = new RegExp(
  String.raw`\b(?:float|half)[34]\(\s*${DECIMAL}\s*,\s*${DECIMAL}\s*,\s*${DECIMAL}\s*(?:,[^(),]*)?\)`,
  'g',
);

/** Positions count from `start`. Hexadecimal numbers and those with an exponent are left out. */
export function numbersIn(line: string, start = 0): Literal[] {
  return [...line.matchAll(NUMBER)].map(({ 0: text, index }) => ({
    from: start + index,
    to: start + index + text.length,
    text,
  }));
}

/** Three numbers from 0 to 1. Whole numbers alone are more often an axis than a colour. */
export function coloursIn(line: string, start = 0): ColourLiteral[] {
  return [...line.matchAll(COLOUR)].flatMap(({ 0: text, index }) => {
    const from = start + index;
    const channels = numbersIn(text, from).slice(0, 3);
    const isColour =
      channels.every((channel) => parseFloat(channel.text) <= 1) &&
      channels.some((channel) => channel.text.includes('.'));
    return isColour ? { from, to: from + text.length, channels } : [];
  });
}

function suffixOf(text: string): string {
  return text.match(/[a-z]$/i)?.[0] ?? '';
}

/** A whole number stays whole. Any other moves by its last digit, or by a hundredth if it is small. */
export function stepped(text: string, steps: number): string {
  const [value, suffix] = [parseFloat(text), suffixOf(text)];
  const fraction = text.match(/\.(\d*)/)?.[1];
  const digits =
    fraction === undefined ? 0 : Math.min(20, Math.max(fraction.length, Math.abs(value) < 10 ? 2 : 1));
  const moved = value + steps * 10 ** -digits;
  // Rounding first keeps a minus sign off zero.
  return Number((/u/i.test(suffix) ? Math.max(0, moved) : moved).toFixed(digits)).toFixed(digits) + suffix;
}

/** `value` as a float, with the suffix that `text` has for one. */
export function asFloatLike(text: string, value: number): string {
  return (Number.isInteger(value) ? value.toFixed(1) : String(value)) + suffixOf(text).replace(/u/i, '');
}
