// What a buffer or a subresource holds: bytes where they are known, and elsewhere the work that they came from.
import { add, hash, hashBytes, mix } from './hash';

/** Bytes `from` to `to` are those of some work's output, from `at` on. */
interface Span {
  from: number;
  to: number;
  work: number;
  at: number;
}

/** Its spans count from its own start. */
export interface Contents {
  /** May end early, where the rest is zero. */
  bytes: Uint8Array;
  spans: Span[];
}

const NO_BYTES = new Uint8Array();

export function known(bytes: Uint8Array): Contents {
  return { bytes, spans: [] };
}

export function outputOf(work: number, size: number): Contents {
  return { bytes: NO_BYTES, spans: [{ from: 0, to: size, work, at: 0 }] };
}

/** The index of the first of some ranges, which are in order, that ends after `offset`. */
export function firstAfter(ranges: { to: number }[], offset: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ranges[middle].to > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

function clipped(span: Span, from: number, to: number, shift: number): Span {
  const start = Math.max(span.from, from);
  return {
    from: start + shift,
    to: Math.min(span.to, to) + shift,
    work: span.work,
    at: span.at + start - span.from,
  };
}

/** Joins spans that go on from one another, so that a copy in pieces leaves what a whole one does. */
function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    const goesOn =
      last?.work === span.work && last.to === span.from && span.at - last.at === span.from - last.from;
    if (goesOn) result[result.length - 1] = { ...last, to: span.to };
    else if (span.from < span.to) result.push(span);
  }
  return result;
}

export class Memory {
  private bytes = NO_BYTES;
  /** In order. The bytes under them are zero. */
  private spans: Span[] = [];
  private readonly digests = new Map<string, number>();
  /** The draws since it was last written in another way, and what it held before them. */
  private painted?: { ground: number; strokes: number };

  /** The CPU reads a `readback` buffer wherever it chooses, so the place of a copy in one is only staging. */
  constructor(
    readonly size: number,
    readonly readback = false,
  ) {}

  /** What it held before the latest run of draws. */
  get ground(): number {
    return this.painted?.ground ?? this.digest();
  }

  read(offset = 0, size = this.size): Contents {
    const end = offset + size;
    const spans = this.spans.slice(firstAfter(this.spans, offset), firstAfter(this.spans, end) + 1);
    return {
      bytes: this.bytes.subarray(offset, end),
      spans: joined(spans.map((span) => clipped(span, offset, end, -offset))),
    };
  }

  digest(offset = 0, size = this.size): number {
    const key = `${offset} ${size}`;
    if (!this.digests.has(key)) {
      const { bytes, spans } = this.read(offset, size);
      this.digests.set(key, mix(hashBytes(bytes), hash(spans)));
    }
    return this.digests.get(key)!;
  }

  write(offset: number, size: number, { bytes, spans }: Contents): void {
    this.painted = undefined;
    this.digests.clear();
    const end = offset + size;
    const needed = bytes.length && offset + bytes.length;
    if (needed > this.bytes.length) {
      const grown = new Uint8Array(Math.max(needed, Math.min(2 * this.bytes.length, this.size)));
      grown.set(this.bytes);
      this.bytes = grown;
    }
    if (needed) this.bytes.set(bytes, offset);
    this.bytes.fill(0, offset + bytes.length, end);

    const [first, last] = [Math.max(firstAfter(this.spans, offset) - 1, 0), firstAfter(this.spans, end) + 1];
    const near = this.spans.slice(first, last);
    const between = joined(
      [
        ...near.map((span) => clipped(span, 0, offset, 0)),
        ...spans.map((span) => clipped(span, 0, size, offset)),
        ...near.map((span) => clipped(span, end, Infinity, 0)),
      ].filter(({ from, to }) => from < to),
    );
    this.spans.splice(first, near.length, ...between);
  }

  /** A draw, whose result depends on what was there. */
  paint(work: number, anyOrder: boolean): void {
    const painted = (this.painted ??= { ground: this.digest(), strokes: 0 });
    painted.strokes = (anyOrder ? add : mix)(painted.strokes, work);
    this.bytes = NO_BYTES;
    this.spans = outputOf(mix(painted.ground, painted.strokes), this.size).spans;
    if (this.digests.size > 0) this.digests.clear();
  }
}
