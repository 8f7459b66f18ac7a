// Reads and edits a WebAssembly module. It knows the instructions that Clang writes by default.

const HEADER_BYTES = 8;
export const [TRAP, BLOCK, LOOP, IF, END, SWITCH, CALL, PREFIX] = [0, 2, 3, 4, 0x0b, 0x0e, 0x10, 0xfc];
/** Of memory.copy and memory.fill, by the number that follows their prefix. */
export const BULK_OPERANDS: Record<number, number> = { 10: 2, 11: 1 };

/** Puts `bytes` in place of those from `from` up to `to`. */
export interface Edit {
  from: number;
  to: number;
  bytes: number[];
}

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function insertion(at: number, bytes: number[]): Edit {
  return { from: at, to: at, bytes };
}

function growth(edits: Edit[]): number {
  return edits.reduce((sum, { from, to, bytes }) => sum + bytes.length - (to - from), 0);
}

export abstract class WasmEditor {
  protected at = HEADER_BYTES;
  protected readonly code: Uint8Array;

  constructor(code: Uint8Array) {
    this.code = code;
  }

  /** Called at the start of each section's contents. */
  protected abstract section(section: number, end: number): Edit[];

  edited(): Uint8Array<ArrayBuffer> {
    const { code } = this;
    const sections: Edit[][] = [];
    while (this.at < code.length) {
      const section = code[this.at++];
      sections.push(this.sized((end) => this.section(section, end)));
    }
    const edits = sections.flat();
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

  protected number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.code[this.at++];
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  protected skipNumbers(count: number): void {
    while (count-- > 0) this.number();
  }

  /** Edits a part that begins with its size, and that size. */
  protected sized(edit: (end: number) => Edit[]): Edit[] {
    const [from, size, to] = [this.at, this.number(), this.at];
    const edits = edit(to + size);
    this.at = to + size;
    return [{ from, to, bytes: unsigned(size + growth(edits)) }, ...edits];
  }

  /** Visits each instruction of a function, with its first operand and its start, once it has been read. */
  protected readBody(end: number, visit: (op: number, operand: number, start: number) => void): void {
    this.skipNumbers(2 * this.number());
    while (this.at < end) {
      const start = this.at;
      const op = this.code[this.at++];
      visit(op, this.operands(op), start);
    }
  }

  private operands(op: number): number {
    if (op === 0x43 || op === 0x44) this.at += op === 0x43 ? 4 : 8;
    const hasNumber =
      (op >= BLOCK && op <= IF) || (op > END && op <= 0x11 && op !== 0x0f) || (op >= 0x20 && op <= 0x42);
    if (!hasNumber && op !== PREFIX) return 0;
    const first = this.number();
    if (op === SWITCH) this.skipNumbers(first + 1);
    else if (op === PREFIX) this.at += BULK_OPERANDS[first] ?? 0;
    else if (op === 0x11 || (op >= 0x28 && op <= 0x3e)) this.number();
    return first;
  }
}
