// The standard libraries come compiled, so instrument.ts never sees them. This pass over the linked module counts their
// steps and checks their loads and stores. They are the functions after runtime/boundary.cpp's.
import {
  BULK_OPERANDS,
  CALL,
  END,
  IF,
  insertion,
  LOOP,
  PREFIX,
  unsigned,
  WasmEditor,
  type Edit,
} from '../wasm/editor';
import { TAGS } from './flags';

const SECTION = { import: 2, global: 6, export: 7, code: 10 };
const [GET, SET, VOID, CONST, ADD, SHIFT, LOAD_BYTE] = [0x23, 0x24, 0x40, 0x41, 0x6a, 0x76, 0x2d];
const [FIRST_LOAD, FIRST_STORE, LAST_STORE, COPY] = [0x28, 0x36, 0x3e, 10];
/** Of each load and store, by its opcode. */
const BYTES = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4];
/** Globals that hold a stored value of each type for a moment, and then one for its address. */
const SCRATCH = [
  [0x7f, 1, CONST, 0, END],
  [0x7e, 1, 0x42, 0, END],
  [0x7d, 1, 0x43, ...Array(4).fill(0), END],
  [0x7c, 1, 0x44, ...Array(8).fill(0), END],
  [0x7f, 1, CONST, 0, END],
];
const SCRATCH_OF_STORE = [0, 1, 2, 3, 0, 0, 1, 1, 1];
/** In steps. A function is charged by its size. */
const COST = { turn: 2, bytesPerStep: 48, mostPerCall: 24 };

/** An operand of `i32.const` has a sign, which its last byte must not seem to be. */
function constant(value: number): number[] {
  const bytes = unsigned(value);
  return [CONST, ...(bytes.at(-1)! & 0x40 ? [...bytes.slice(0, -1), bytes.at(-1)! | 0x80, 0] : bytes)];
}

class Hooks extends WasmEditor {
  private readonly exported = new Map<string, number>();
  private importedFunctions = 0;
  private scratch = 0;

  protected section(section: number, end: number): Edit[] {
    const [from, count, to] = [this.at, this.number(), this.at];
    const each = <T>(read: (index: number) => T): T[] =>
      Array.from({ length: count }, (_, index) => read(index));
    switch (section) {
      case SECTION.import:
        // Only functions link without a definition.
        this.importedFunctions = count;
        return [];
      case SECTION.global:
        this.scratch = count;
        return [{ from, to, bytes: unsigned(count + SCRATCH.length) }, insertion(end, SCRATCH.flat())];
      case SECTION.export:
        each(() => this.exported.set(this.name(), (this.at++, this.number())));
        return [];
      case SECTION.code: {
        const last = this.exported.get('boundary')! - this.importedFunctions;
        return each((index) => this.sized((bodyEnd) => (index > last ? this.body(bodyEnd) : []))).flat();
      }
      default:
        return [];
    }
  }

  private name(): string {
    const length = this.number();
    return new TextDecoder().decode(this.code.subarray(this.at, (this.at += length)));
  }

  private call(name: string): number[] {
    return [CALL, ...unsigned(this.exported.get(name)!)];
  }

  private access(op: number, start: number): number[] {
    const end = this.at;
    this.at = start + 1;
    const [, offset] = [this.number(), this.number()];
    this.at = end;
    const writes = op >= FIRST_STORE;
    const [address, value] = [SCRATCH.length - 1, SCRATCH_OF_STORE[op - FIRST_STORE]].map(
      (index) => this.scratch + index,
    );
    const at = [GET, address, ...(offset ? [...constant(offset), ADD] : [])];
    const kind = constant(2 * BYTES[op - FIRST_LOAD] + Number(writes));
    const check = [
      ...at,
      CONST,
      4,
      SHIFT,
      LOAD_BYTE,
      0,
      ...unsigned(TAGS),
      IF,
      VOID,
      ...at,
      ...kind,
      ...this.call('libraryAccess'),
      END,
    ];
    return writes
      ? [SET, value, SET, address, ...check, GET, address, GET, value]
      : [SET, address, ...check, GET, address];
  }

  private body(end: number): Edit[] {
    const cost = Math.min(Math.floor((end - this.at) / COST.bytesPerStep), COST.mostPerCall);
    const step = (steps: number): number[] => [...constant(steps), ...this.call('step')];
    const edits: Edit[] = [];
    let isFirst = true;
    this.readBody(end, (op, operand, start) => {
      if (isFirst && cost > 0) edits.push(insertion(start, step(cost)));
      isFirst = false;
      if (op === LOOP) edits.push(insertion(this.at, step(COST.turn)));
      else if (op >= FIRST_LOAD && op <= LAST_STORE) edits.push(insertion(start, this.access(op, start)));
      else if (op === PREFIX && operand in BULK_OPERANDS)
        edits.push({
          from: start,
          to: this.at,
          bytes: this.call(operand === COPY ? 'libraryCopy' : 'libraryFill'),
        });
    });
    return edits;
  }
}

export function withLibraryHooks(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  return new Hooks(wasm).edited();
}
