import { CALL, END, TRAP, WasmEditor, type Edit } from '../../wasm/editor.ts';

const SECTION = { export: 7, start: 8, element: 9, code: 10 };
const FUNCTION_KIND = 0;
/** Its size, no locals, and a trap. */
const EMPTY_BODY = [3, 0, TRAP, END];

class Shaker extends WasmEditor {
  /** The sections that name roots all come before the code. */
  private readonly reached = new Set<number>();
  private readonly unused: Set<string>;

  constructor(code: Uint8Array, unused: string[]) {
    super(code);
    this.unused = new Set(unused);
  }

  protected section(section: number): Edit[] {
    const count = this.number();
    if (section === SECTION.code) return this.bodies(count);
    if (section === SECTION.start) this.reached.add(count);
    if (section === SECTION.export) for (let left = count; left > 0; left--) this.readExport();
    if (section === SECTION.element) for (let left = count; left > 0; left--) this.readTable();
    return [];
  }

  private readExport(): void {
    const length = this.number();
    const name = new TextDecoder().decode(this.code.subarray(this.at, (this.at += length)));
    const [kind, index] = [this.number(), this.number()];
    if (kind === FUNCTION_KIND && !this.unused.has(name)) this.reached.add(index);
  }

  /** Whatever is in the table may be called through a pointer. */
  private readTable(): void {
    if (this.number() !== 0) throw new Error('Only a plain segment of the first table can be read.');
    // Its offset: a constant, and an end.
    this.skipNumbers(3);
    for (let left = this.number(); left > 0; left--) this.reached.add(this.number());
  }

  private bodies(count: number): Edit[] {
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(this.code.slice()));
    const first = imports.filter(({ kind }) => kind === 'function').length;
    const bodies = Array.from({ length: count }, () => {
      const [from, size, calls] = [this.at, this.number(), new Set<number>()];
      this.readBody(this.at + size, (op, operand) => op === CALL && calls.add(operand));
      return { from, to: this.at, calls };
    });
    for (const index of this.reached)
      bodies[index - first]?.calls.forEach((callee) => this.reached.add(callee));
    return bodies
      .filter((_, index) => !this.reached.has(first + index))
      .map(({ from, to }) => ({ from, to, bytes: EMPTY_BODY }));
  }
}

/** Empties the functions that only the `unused` exports reach. Every index and address stays as it was. */
export function shakeWasm(code: Uint8Array, unused: string[]): Uint8Array<ArrayBuffer> {
  return new Shaker(code, unused).edited();
}
