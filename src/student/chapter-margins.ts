// The notes and scratch cells of one chapter.
import { batch, signal } from '@preact/signals';
import scratchProgram from '../../content/scratch.ts?raw';
import { marginPrefix, parseMargin, type Margin } from '../course/margins';
import type { Shelf } from '../storage/shelf';

export interface Placed {
  key: string;
  margin: Margin;
  deleted: boolean;
}

export class ChapterMargins {
  /** The key of the one just added, which takes the focus. */
  added?: string;
  /** They can be brought back while the page is open. */
  private readonly deleted = signal<Record<string, string>>({});

  constructor(
    private readonly shelf: Shelf,
    private readonly chapter: string,
  ) {}

  /** Those before a heading, oldest first. One whose heading is gone goes to the chapter's end, which is ''. */
  before(heading: string, headings: string[]): Placed[] {
    const stored = Object.fromEntries(this.shelf.entries(marginPrefix(this.chapter)));
    return Object.entries({ ...this.deleted.value, ...stored })
      .map(([key, text]) => ({ key, margin: parseMargin(text), deleted: !(key in stored) }))
      .filter(({ margin: { before } }) => (headings.includes(before) ? before : '') === heading)
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  add(kind: Margin['kind'], before: string): void {
    const margin: Margin = { version: 1, kind, before, text: kind === 'cell' ? scratchProgram : '' };
    let time = Date.now();
    do this.added = marginPrefix(this.chapter) + (time++).toString(36);
    while (this.shelf.read(this.added) !== null);
    this.shelf.write(this.added, JSON.stringify(margin));
  }

  edit({ key, margin }: Placed, changes: Partial<Margin>): void {
    this.shelf.write(key, JSON.stringify({ ...margin, ...changes }));
  }

  toggleDeleted(key: string): void {
    const stored = this.shelf.read(key);
    const { [key]: held, ...others } = this.deleted.value;
    batch(() => {
      this.deleted.value = stored === null ? others : { ...others, [key]: stored };
      this.shelf.write(key, stored === null ? held : null);
    });
  }
}
