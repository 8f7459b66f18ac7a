// QuickJS counts the jumps and calls of a program, but nothing of what a built-in does in C. This rewrites its
// WebAssembly so that every turn of such a loop, and every 16 bytes copied, takes one from an exported counter.
import {
  BLOCK,
  BULK_OPERANDS,
  END,
  IF,
  insertion,
  LOOP,
  PREFIX,
  SWITCH,
  TRAP,
  unsigned,
  WasmEditor,
  type Edit,
} from '../../wasm/editor';

export const FUEL_EXPORT = 'fuel';
export const FIRST_FUEL = 2 ** 28;

const SECTION = { global: 6, export: 7, code: 10 };
const [GET, SET, VOID, CONST, BELOW, SUBTRACT, SHIFT] = [0x23, 0x24, 0x40, 0x41, 0x48, 0x6b, 0x76];
const MUTABLE_INTEGER = [0x7f, 1, CONST, ...unsigned(FIRST_FUEL), END];
const GLOBAL_KIND = 3;
/** A switch with more cases is the interpreter's own. Its loop is left alone, which keeps programs fast. */
const WIDEST_SWITCH = 200;

class Meter extends WasmEditor {
  /** The counter's index among the globals. The next one holds a length for a moment. */
  private fuel = 0;

  protected section(section: number, end: number): Edit[] {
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
    const { fuel } = this;
    const length = fuel + 1;
    const spend = (...amount: number[]): number[] => [
      ...[GET, fuel, ...amount, SUBTRACT, SET, fuel],
      ...[GET, fuel, CONST, 0, BELOW, IF, VOID, TRAP, END],
    ];
    const turn = spend(CONST, 1);
    const bulk = [SET, length, ...spend(GET, length, CONST, 4, SHIFT), GET, length];
    const edits: Edit[] = [];
    const open: (Edit | undefined)[] = [];
    this.readBody(end, (op, operand, start) => {
      if (op === BLOCK || op === LOOP || op === IF)
        open.push(op === LOOP ? edits[edits.push(insertion(this.at, turn)) - 1] : undefined);
      else if (op === END) open.pop();
      else if (op === PREFIX && operand in BULK_OPERANDS) edits.push(insertion(start, bulk));
      else if (op === SWITCH && operand > WIDEST_SWITCH) for (const loop of open) if (loop) loop.bytes = [];
    });
    return edits;
  }
}

/** The module, trapping once its counter falls below zero. */
export function metered(code: Uint8Array): Uint8Array<ArrayBuffer> {
  return new Meter(code).edited();
}
