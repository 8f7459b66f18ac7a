// A cbuffer as rows of four 32-bit words.
import type { CbufferLayout, CbufferMember } from '../hlsl/reflection';

const ROW_BYTES = 16;

export interface Span {
  words: number;
  /** Absent for padding. */
  member?: CbufferMember;
}

export interface Row {
  offset: number;
  spans: Span[];
  /** The rows after this one that look the same, and are left out. */
  repeats: number;
}

function holds({ type, offset, size }: CbufferMember, byte: number): boolean {
  if (byte < offset || byte >= offset + size) return false;
  // Each element of an array, and each vector of a matrix, starts a row and is as wide as the last.
  const isNumeric = /^(bool|u?int|float)[1-4x]*$/.test(type);
  return !isNumeric || (byte - offset) % ROW_BYTES <= (size - 1) % ROW_BYTES;
}

function spansAt({ members }: CbufferLayout, offset: number): Span[] {
  const spans: Span[] = [];
  for (let byte = offset; byte < offset + ROW_BYTES; byte += 4) {
    const member = members.find((candidate) => holds(candidate, byte));
    if (spans.length > 0 && spans.at(-1)!.member === member) spans.at(-1)!.words++;
    else spans.push({ words: 1, member });
  }
  return spans;
}

export function rowsOf(cbuffer: CbufferLayout): Row[] {
  const rows: Row[] = [];
  for (let offset = 0; offset < cbuffer.size; offset += ROW_BYTES) {
    const spans = spansAt(cbuffer, offset);
    const last = rows.at(-1);
    const [{ member }] = spans;
    const isAlike =
      last?.spans.length === spans.length &&
      last.spans.every((span, index) => span.member === spans[index].member);
    // A matrix is shown whole; of anything longer, the first four rows.
    if (isAlike && (!member || offset >= member.offset + 4 * ROW_BYTES)) last.repeats++;
    else rows.push({ offset, spans, repeats: 0 });
  }
  return rows;
}

export function paddingOf(rows: Row[]): number {
  const words = rows.flatMap(({ spans, repeats }) =>
    spans.map((span) => (span.member ? 0 : span.words * (repeats + 1))),
  );
  return 4 * words.reduce((sum, count) => sum + count, 0);
}
