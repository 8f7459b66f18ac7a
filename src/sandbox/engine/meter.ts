// QuickJS counts the jumps and calls of a program, but nothing of what a built-in does in C. This rewrites its
// WebAssembly so that every turn of such a loop, and every 16 bytes copied, takes one from an exported counter.

export const FUEL_EXPORT = 'fuel';
export const FIRST_FUEL = 2 ** 28;

const HEADER_BYTES = 8;
const SECTION = { global: 6, export: 7, code: 10 };
const [TRAP, BLOCK, LOOP, IF, END, SWITCH, PREFIX] = [0x00, 0x02, 0x03, 0x04, 0x0b, 0x0e, 0xfc];
const [GET, SET, VOID, CONST, BELOW, SUBTRACT, SHIFT] = [0x23, 0x24, 0x40, 0x41, 0x48, 0x6b, 0x76];
/** Of memory.copy and memory.fill, by the number that follows their prefix. */
const BULK_OPERANDS: Record<number, number> = { 10: 2, 11: 1 };
const MUTABLE_INTEGER = [0x7f, 1, CONST, ...unsigned(FIRST_FUEL), END];
const GLOBAL_KIND = 3;
/** A switch with more cases is the interpreter's own. Its loop is left alone, which keeps programs fast. */
const WIDEST_SWITCH = 200;

/** Puts `bytes` in place of those from `from` up to `to`. */
interface Edit {
  from: number;
  to: number;
  bytes: number[];
}

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function insertion(at: number, bytes: number[]): Edit {
  return { from: at, to: at, bytes };
}

function growth(edits: Edit[]): number {
  return edits.reduce((sum, { from, to, bytes }) => sum + bytes.length - (to - from), 0);
}

class Meter {
  private at = HEADER_BYTES;
  /** The counter's index among the globals. The next one holds a length for a moment. */
  private fuel = 0;

  constructor(private readonly code: Uint8Array) {}

  edits(): Edit[] {
    const edits: Edit[][] = [];
    while (this.at < this.code.length) {
      const section = this.code[this.at++];
      edits.push(this.sized((end) => this.section(section, end)));
    }
    return edits.flat();
  }

  private number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.code[this.at++];
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  private skipNumbers(count: number): void {
    while (count-- > 0) this.number();
  }

  /** Edits a part that begins with its size, and that size. */
  private sized(edit: (end: number) => Edit[]): Edit[] {
    const [from, size, to] = [this.at, this.number(), this.at];
    const edits = edit(to + size);
    this.at = to + size;
    return [{ from, to, bytes: unsigned(size + growth(edits)) }, ...edits];
  }

  private section(section: number, end: number): Edit[] {
    const [from, count, to] = [this.at, this.number(), this.at];
    const append = (...items: number[][]): Edit[] => [
      { from, to, bytes: unsigned(count + items.length) },
      insertion(end, items.flat()),
    ];
    switch (section) {
      case SECTION.global:
        this.fuel = count;
        return append(MUTABLE_INTEGER, MUTABLE_INTEGER);
      case SECTION.export:
        return append([FUEL_EXPORT.length, ...new TextEncoder().encode(FUEL_EXPORT), GLOBAL_KIND, this.fuel]);
      case SECTION.code:
        return Array.from({ length: count }, () => this.sized((bodyEnd) => this.body(bodyEnd))).flat();
      default:
        return [];
    }
  }

  private body(end: number): Edit[] {
    const { code, fuel } = this;
    const length = fuel + 1;
    const spend = (...amount: number[]): number[] => [
      ...[GET, fuel, ...amount, SUBTRACT, SET, fuel],
      ...[GET, fuel, CONST, 0, BELOW, IF, VOID, TRAP, END],
    ];
    const turn = spend(CONST, 1);
    const bulk = [SET, length, ...spend(GET, length, CONST, 4, SHIFT), GET, length];
    const edits: Edit[] = [];
    const open: (Edit | undefined)[] = [];
    this.skipNumbers(2 * this.number());
    while (this.at < end) {
      const start = this.at;
      const op = code[this.at++];
      if (op === BLOCK || op === LOOP || op === IF) {
        this.number();
        open.push(op === LOOP ? edits[edits.push(insertion(this.at, turn)) - 1] : undefined);
      } else if (op === END) open.pop();
      else if (op === SWITCH) {
        const cases = this.number();
        this.skipNumbers(cases + 1);
        if (cases > WIDEST_SWITCH) for (const loop of open) if (loop) loop.bytes = [];
      } else if (op === PREFIX) {
        const operands = BULK_OPERANDS[this.number()] ?? 0;
        if (operands > 0) edits.push(insertion(start, bulk));
        this.at += operands;
      } else this.skipOperands(op);
    }
    return edits;
  }

  private skipOperands(op: number): void {
    if (op === 0x43 || op === 0x44) this.at += op === 0x43 ? 4 : 8;
    else if (op === 0x11 || (op >= 0x28 && op <= 0x3e)) this.skipNumbers(2);
    else if ((op >= 0x20 && op <= 0x42) || op === 0x0c || op === 0x0d || op === 0x10) this.number();
  }
}

/** The module, trapping once its counter falls below zero. It knows the instructions that QuickJS's build has. */
export function metered(code: Uint8Array): Uint8Array<ArrayBuffer> {
  const edits = new Meter(code).edits();
  const result = new Uint8Array(code.length + growth(edits));
  let [read, written] = [0, 0];
  for (const { from, to, bytes } of edits) {
    result.set(code.subarray(read, from), written);
    result.set(bytes, (written += from - read));
    written += bytes.length;
    read = to;
  }
  result.set(code.subarray(read), written);
  return result;
}
