// What the reader has made of each example, and which is open, kept as a cell's edits are.
import type { Texts } from '../../src/cell/cell';
import { SavedEdits, type StorageProblem, type Store } from '../../src/storage/saved';
import { EXAMPLES, type Example } from './examples';

export const STORAGE_KEY = 'fenceline:workbench';

const PARTS = ['hlsl', 'program', 'shader', 'signature', 'promised'] as const;

/**
 * The three editors' texts as typed, and two signatures written as descriptions:
 * the last that could be read, and the one that a look at version 1.0 has put aside, if any.
 */
export type Draft = Record<(typeof PARTS)[number], string>;

const namesOf = ({ id }: Example): string[] => PARTS.map((part) => `${id}/${part}`);

export function sameDraft(one: Draft, other: Draft): boolean {
  return PARTS.every((part) => one[part] === other[part]);
}

export class Drafts {
  problem?: StorageProblem;
  private texts: Texts = {};
  private readonly saved: SavedEdits;

  constructor(store: () => Store) {
    this.saved = new SavedEdits(store, STORAGE_KEY);
    this.load();
  }

  get lastOpen(): Example {
    return EXAMPLES.find(({ id }) => id === this.texts.example) ?? EXAMPLES[0];
  }

  /** Whether leaving the page would lose a draft. */
  get unsaved(): boolean {
    return this.problem !== undefined && EXAMPLES.some((example) => this.of(example));
  }

  load(): void {
    ({ texts: this.texts, problem: this.problem } = this.saved.load());
  }

  of(example: Example): Draft | undefined {
    const texts = namesOf(example).map((name) => this.texts[name]);
    if (texts.some((text) => text === undefined)) return undefined;
    return Object.fromEntries(PARTS.map((part, index) => [part, texts[index]])) as Draft;
  }

  /** Notes that the example is open. Without a draft, it is as the book has it. */
  keep(example: Example, draft: Draft | undefined): void {
    const names = ['example', ...namesOf(example)];
    const texts = Object.fromEntries(Object.entries(this.texts).filter(([name]) => !names.includes(name)));
    if (example !== EXAMPLES[0]) texts.example = example.id;
    if (draft) for (const part of PARTS) texts[`${example.id}/${part}`] = draft[part];
    this.texts = texts;
    this.problem = this.saved.save(texts, ['example', ...EXAMPLES.flatMap(namesOf)]);
  }
}
