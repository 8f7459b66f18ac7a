// One version of a cell: where it started, and what has been made of it since.
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { editsFrom, withEdits } from '../project/files';
import type { StorageProblem } from '../storage/shelf';
import type { Texts } from './cell';
import { same, type Setup } from './state';

/** Where a version's edited texts are. They are nowhere else, so they cannot differ from what is saved. */
export interface Edits {
  readonly texts: Texts;
  /** Set where they are stored. */
  readonly key?: string;
  readonly problem?: StorageProblem;
  readonly unreadable?: boolean;
  setAside?(): (() => void) | undefined;
  /** `withFiles` says that the version holds loaded files, which are work too. */
  change(changes: Record<string, string | undefined>, withFiles?: boolean): void;
}

class UnsavedEdits implements Edits {
  private readonly held = signal<Texts>({});

  get texts(): Texts {
    return this.held.value;
  }

  change(changes: Record<string, string | undefined>): void {
    const texts = Object.entries({ ...this.held.peek(), ...changes });
    this.held.value = Object.fromEntries(texts.filter(([, text]) => text !== undefined)) as Texts;
  }
}

export class Version {
  private readonly settings: Signal<Omit<Setup, 'texts'>>;
  private readonly texts: ReadonlySignal<Texts>;
  private readonly whole = computed((): Setup => ({ ...this.settings.value, texts: this.texts.value }));

  constructor(
    readonly whose: 'mine' | 'shared' | 'lecture',
    readonly base: Setup,
    readonly edits: Edits = new UnsavedEdits(),
  ) {
    this.settings = signal(base);
    let last = base.texts;
    // Equal texts stay one object, so that nothing reruns for a write that changed none of them.
    this.texts = computed(() => {
      const texts = withEdits(base.texts, edits.texts);
      return Object.keys(editsFrom(last, texts)).length === 0 ? last : (last = texts);
    });
  }

  get setup(): Setup {
    return this.whole.value;
  }

  /** Whether it holds work, as opposed to settings. */
  get edited(): boolean {
    return !same(this.base.texts, this.setup.texts) || this.ownsAny(this.setup.loaded);
  }

  /** Whether it has files that it did not start with. */
  get hasAddedFiles(): boolean {
    return Object.keys(this.setup.texts).some((name) => !(name in this.base.texts));
  }

  /** Each part that is given is replaced whole, so files that it does not name go. */
  become({ texts = this.texts.peek(), ...settings }: Partial<Setup>): void {
    const fromBase = editsFrom(this.base.texts, texts);
    const edits = Object.keys(editsFrom(this.texts.peek(), texts)).map((name) => [name, fromBase[name]]);
    const { loaded } = this.settings.peek();
    const [hadFiles, withFiles] = [loaded, settings.loaded ?? loaded].map((files) => this.ownsAny(files));
    batch(() => {
      if (edits.length > 0 || hadFiles !== withFiles) this.edits.change(Object.fromEntries(edits), withFiles);
      if (Object.keys(settings).length > 0) this.settings.value = { ...this.settings.peek(), ...settings };
    });
  }

  private ownsAny(loaded: Setup['loaded']): boolean {
    return Object.entries(loaded).some(([asset, files]) => this.base.loaded[asset] !== files);
  }
}
