// The model's numbers have 53 bits. Engines keep a queue's type in a fence value's top byte, so such values are
// folded, in order, into the top half of those bits.

const FOLDED = 2n ** 52n;
const LOW_BITS = 44n;
const LOW = 2n ** LOW_BITS - 1n;
const LARGEST = 2n ** 64n - 1n;

export function toModel(given: bigint): number {
  const value = BigInt.asUintN(64, given);
  const [top, rest] = [value >> 56n, BigInt.asUintN(56, value)];
  return Number(top > 0n && rest <= LOW ? FOLDED + (top << LOW_BITS) + rest : value);
}

/** The model's largest number stands for UINT64_MAX. */
export function fromModel(number: number): bigint {
  const value = BigInt(Math.trunc(number));
  if (value < FOLDED || value >= 2n * FOLDED) return value > LARGEST ? LARGEST : value;
  return (((value - FOLDED) >> LOW_BITS) << 56n) + (value & LOW);
}

export function withOwnNumbers(message: string): string {
  return message.replace(/\b\d{16}\b/g, (digits) => `0x${fromModel(Number(digits)).toString(16)}`);
}
