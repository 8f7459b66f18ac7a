// The workbench's state. The drafts are on the shelf and nowhere else, and all that is shown is derived from them.
import { batch, computed, signal } from '@preact/signals';
import { validate, type RootSignature, type Version } from '../d3d12/root-signature';
import { printCpp } from '../d3d12/root-signature/print-cpp';
import { printHlslMacro } from '../d3d12/root-signature/print-hlsl';
import { SavedTexts } from '../storage/saved-texts';
import type { Shelf } from '../storage/shelf';
import type { Mark } from '../text/mark';
import * as drafts from './draft';
import { EXAMPLES, type Example } from './examples';
import { readShaders, shaderMarks } from './shader-check';
import { draftOf, textsOf } from './stored-draft';

export type Tab = drafts.Notation | 'cpp';

export class Workbench {
  readonly saved: SavedTexts;
  /** Each page has its own. The stored one only says where to start. */
  readonly example = signal(EXAMPLES[0]);
  readonly tab = signal<Tab>('hlsl');
  /** What Reset took from each example. */
  private readonly taken = signal<Record<string, drafts.Draft | undefined>>({});

  readonly draft = computed(() => draftOf(this.example.value, this.saved.texts));
  readonly edited = computed(() => !this.isStock(this.draft.value));
  readonly canUndo = computed(() => Boolean(this.taken.value[this.example.value.id]));
  readonly unreadable = computed(() => drafts.unreadableIn(this.draft.value));
  readonly cpp = computed(() => printCpp(this.draft.value.signature));
  readonly problems = computed(() => validate(this.draft.value.signature));
  private readonly shaderText = computed(() => this.draft.value.shader);
  readonly shaders = computed(() => readShaders(this.shaderText.value));
  readonly mismatches = computed(() => shaderMarks(this.draft.value.signature, this.shaders.value));

  /** A syntax error hides the rest, which would be about an older signature. */
  readonly faults = computed((): Pick<Mark, 'message' | 'severity'>[] => {
    if (this.unreadable.value) return this.marksIn(this.unreadable.value);
    const problems = this.problems.value.map(({ message }) => ({ message, severity: 'error' as const }));
    return [...problems, ...this.mismatches.value];
  });

  /** Nothing while a text has a syntax error. */
  readonly copyable = computed(() => {
    const { signature, program } = this.draft.value;
    if (this.unreadable.value) return undefined;
    if (this.tab.value === 'hlsl') return printHlslMacro(signature, 'ROOT_SIGNATURE');
    return this.tab.value === 'cpp' ? this.cpp.value : program;
  });

  constructor(shelf: Shelf) {
    this.saved = new SavedTexts(shelf, 'fenceline:workbench');
    this.show(EXAMPLES.find(({ id }) => id === this.saved.texts.example) ?? EXAMPLES[0]);
  }

  marksIn(notation: drafts.Notation): Mark[] {
    const draft = this.draft.value;
    const { diagnostics } = drafts.read(notation, draft[notation], draft.signature.version);
    return diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' }));
  }

  open(example: Example): void {
    this.show(example);
    this.saved.change({ example: example === EXAMPLES[0] ? undefined : example.id });
  }

  type(part: drafts.Notation | 'shader', text: string): void {
    const draft = this.draft.value;
    this.keep(part === 'shader' ? { ...draft, shader: text } : drafts.withText(draft, part, text));
  }

  setSignature(signature: RootSignature): void {
    this.keep(drafts.withSignature(this.draft.value, signature));
  }

  setVersion(version: Version): void {
    this.keep(drafts.withVersion(this.draft.value, version));
  }

  restoreText(notation: drafts.Notation): void {
    this.keep(drafts.withTextRestored(this.draft.value, notation));
  }

  reset(): void {
    if (this.edited.value) this.displace(drafts.stockDraft(this.example.value));
  }

  /** Later edits change places with it. */
  undo(): void {
    if (this.canUndo.value) this.displace(this.taken.value[this.example.value.id]!);
  }

  private show(example: Example): void {
    this.example.value = example;
    this.tab.value = this.unreadable.value ?? this.tab.value;
  }

  private isStock(draft: drafts.Draft): boolean {
    const example = this.example.value;
    const [own, stock] = [draft, drafts.stockDraft(example)].map((each) => textsOf(example, each));
    return JSON.stringify(own) === JSON.stringify(stock);
  }

  private displace(draft: drafts.Draft): void {
    const taken = this.edited.value ? this.draft.value : undefined;
    batch(() => {
      this.taken.value = { ...this.taken.value, [this.example.value.id]: taken };
      this.keep(draft);
    });
  }

  private keep(draft: drafts.Draft): void {
    const example = this.example.value;
    const erased = Object.keys(textsOf(example, this.draft.value)).map((name) => [name, undefined]);
    this.saved.change({
      ...Object.fromEntries(erased),
      ...(!this.isStock(draft) && textsOf(example, draft)),
    });
  }
}
