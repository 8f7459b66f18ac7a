// A cell's shaders, and what the compiler knows of them once typing has paused.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Texts } from '../cell/cell';
import type { CellStore } from '../cell/store';
import { asFinding, shaderProblem } from '../gpu/problems';
import { analyze } from '../hlsl/editor/analyze';
import type { Analysis, ShaderText } from '../hlsl/service-types';
import { isCodeOf, isShader } from '../project/files';
import { mentions } from '../project/names';
import type { Counted } from '../run/messages';

/** The editor's own reading of an edit waits this long, so that it does not hold up the new picture. */
export const PICTURE_FIRST_MS = 100;

export function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function hasErrors({ diagnostics }: Analysis): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

export class Shaders {
  readonly files = computed(() => this.store.programOf(this.store.texts).files!);
  /** The files that the analyses are of. */
  readonly settled: Signal<Texts>;
  readonly analyses = computed(() => this.wholeTabs.map((file) => this.analysis(file)));
  /** A run stops at a shader's first error. These are all of them, and the warnings. */
  readonly findings = computed((): Counted[] =>
    this.analyses.value
      .flatMap(({ diagnostics }) => diagnostics)
      .map((found) => shaderProblem(found.severity === 'error' ? 'SHADER_ERROR' : 'SHADER_WARNING', found))
      .map((problem) => ({ ...asFinding(problem), count: 1 })),
  );
  /** Whether the shaders work in linear light. Others write the bytes that the screen shows. */
  readonly linearColours = computed(() => {
    const { texts, cell } = this.store;
    return Object.values({ ...texts, ...cell.includes }).some((text) => /srgb/i.test(text));
  });
  private readonly byTab = new Map<string, ReadonlySignal<Analysis>>();
  /** The tabs that have been seen to compile by themselves. */
  private readonly whole: Set<string>;

  constructor(readonly store: CellStore) {
    const { cell } = store;
    const files = store.programOf(cell.tabs).files!;
    const stock = Object.keys(cell.tabs).filter((file) => isShader(file) && !isCodeOf(cell.program, file));
    this.whole = new Set(stock.filter((file) => !hasErrors(analyze({ file, files }))));
    this.settled = signal(this.files.peek());
  }

  get tabs(): string[] {
    const { tabs, program } = this.store;
    return tabs.filter((file) => isShader(file) && !isCodeOf(program, file));
  }

  /** Any other is a fragment, and is checked as part of what includes it. */
  get wholeTabs(): string[] {
    return this.tabs.filter((file) => this.isWhole(file));
  }

  analysis(file: string): Analysis {
    if (!this.byTab.has(file))
      this.byTab.set(
        file,
        computed(() => analyze({ file, files: { [file]: '', ...this.settled.value } })),
      );
    return this.byTab.get(file)!.value;
  }

  /** For an editor, whose latest change the cell may not yet have seen. */
  text(file: string, text: string): ShaderText {
    return { file, files: { ...this.files.peek(), [file]: text } };
  }

  /** Call when the files have changed. Gives the function to call if they change again first. */
  settle(): (() => void) | undefined {
    const catchUp = (): void => void (this.settled.value = this.files.peek());
    if (this.store.cause !== 'typing') return void catchUp();
    const waiting = setTimeout(catchUp, PICTURE_FIRST_MS);
    return () => clearTimeout(waiting);
  }

  private isWhole(file: string): boolean {
    const isIncluded = (): boolean => this.tabs.some((tab) => mentions(this.settled.value[tab] ?? '', file));
    if (!(file in this.store.cell.tabs) && isIncluded()) return false;
    if (!this.whole.has(file) && !hasErrors(this.analysis(file)) && !isIncluded()) this.whole.add(file);
    return this.whole.has(file);
  }
}
