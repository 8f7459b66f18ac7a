// Named texts under one key of the shelf, as `{ "version": 1, "texts": { NAME: TEXT } }`.
import type { Shelf, StorageProblem } from './shelf';

const VERSION = 1;

type Texts = Record<string, string>;

export const UNREADABLE = 'The edits saved here cannot be read. They are set aside, and not erased.';

function parse(raw: string | null): Texts | undefined {
  if (raw === null) return {};
  try {
    const { version, texts } = JSON.parse(raw);
    const readable = version === VERSION && Object.values(texts).every((text) => typeof text === 'string');
    return readable ? texts : undefined;
  } catch {
    return undefined;
  }
}

export class SavedTexts {
  constructor(
    private readonly shelf: Shelf,
    readonly key: string,
  ) {}

  get texts(): Texts {
    return parse(this.shelf.read(this.key)) ?? {};
  }

  get unreadable(): boolean {
    return !parse(this.shelf.read(this.key));
  }

  get problem(): StorageProblem | undefined {
    return this.shelf.problem(this.key);
  }

  /** As the shelf's, if there are any texts. */
  setAside(): (() => void) | undefined {
    const raw = this.shelf.read(this.key);
    return raw === null ? undefined : this.shelf.setAside(this.key, raw);
  }

  /** Undefined removes a text. Those not named stay, be they another tab's or of a file that the book has dropped. */
  change(changes: Record<string, string | undefined>): void {
    this.shelf.update(this.key, (raw) => {
      const stored = parse(raw);
      if (!stored) this.shelf.setAside(this.key, raw!);
      const texts = Object.entries({ ...stored, ...changes }).filter(([, text]) => text !== undefined);
      return texts.length > 0 ? JSON.stringify({ version: VERSION, texts: Object.fromEntries(texts) }) : null;
    });
  }
}
