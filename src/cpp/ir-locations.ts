// Reads the debug information of Clang's textual IR: which functions are the reader's, and where each instruction is.
import { packSite } from './sites';

/** Gives a file's number, or nothing if its lines are not the reader's. */
export type NumberOf = (path: string) => number | undefined;

export class Locations {
  private readonly nodes = new Map<string, string>();
  private readonly files = new Map<string, number | undefined>();

  constructor(
    ir: string,
    private readonly numberOf: NumberOf,
  ) {
    for (const [, id, text] of ir.matchAll(/^!(\d+) = (?:distinct )?(!DI.*)$/gm)) this.nodes.set(id, text);
  }

  /** A destructor that the compiler wrote has no lines of its own, so what it does is at its caller's. */
  isReaders(head: string): boolean {
    return !this.isImplicit(head) && this.fileOf(locationOf(head)) !== undefined;
  }

  isImplicit(head: string): boolean {
    return /D[012]Ev\(/.test(head) && /DIFlagArtificial/.test(this.nodes.get(locationOf(head)) ?? '');
  }

  private fileOf(scope: string): number | undefined {
    if (this.files.has(scope)) return this.files.get(scope);
    const name = this.field(this.field(scope, /\bfile: !(\d+)/), /filename: "([^"]*)"/);
    // Bytes beyond ASCII are written as \C3\A9.
    const bytes = Uint8Array.from(name.match(/\\[0-9A-F]{2}|\\?./g) ?? [], (part) =>
      part.length > 2 ? parseInt(part.slice(1), 16) : part.charCodeAt(part.length - 1),
    );
    const number = this.numberOf(new TextDecoder().decode(bytes));
    this.files.set(scope, number);
    return number;
  }

  siteOf(instruction: string): number | undefined {
    for (let at = locationOf(instruction); at; at = this.field(at, /inlinedAt: !(\d+)/)) {
      const [file, line] = [
        this.fileOf(this.field(at, /scope: !(\d+)/)),
        Number(this.field(at, /line: (\d+)/)),
      ];
      if (line && file !== undefined) return packSite(file, line, Number(this.field(at, /column: (\d+)/)));
    }
    return undefined;
  }

  private field(id: string, pattern: RegExp): string {
    return this.nodes.get(id)?.match(pattern)?.[1] ?? '';
  }
}

const locationOf = (instruction: string): string => /!dbg !(\d+)/.exec(instruction)?.[1] ?? '';
