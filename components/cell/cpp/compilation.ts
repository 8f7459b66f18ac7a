// Compiles what a cell holds, and follows the reader's edits while it does.
import { signal } from '@preact/signals';
import type { CellStore } from '../../../src/cell/store';
import { isCppText } from '../../../src/cpp/names';
import type { CppProgram, Progress } from '../../../src/cpp/program';
import { wordsOf } from '../../../src/cpp/progress';
import { buildKey } from '../../../src/cpp/stock';
import { editsFrom, isShader, type Texts } from '../../../src/project/files';
import { watch } from '../../ui/signals';
import { compiled, type Compiled } from './builds';

export type CompiledTexts = Compiled & { texts: Texts };

export class Compilation {
  /** Longer than TypeScript's, since a compile that starts too soon holds up the one that is wanted. */
  readonly typingPauseMs = 600;
  /** What the compiler is doing, and for a download how much of it is done. */
  readonly progress = signal<{ text: string; share?: number } | undefined>(undefined);
  private running?: AbortController;

  constructor(private readonly store: CellStore) {}

  /** Whether a running program can take the edits since then, with no compile and no new start. */
  onlyShadersDiffer(before: Texts): boolean {
    const { store } = this;
    const edited = Object.keys(editsFrom(before, store.texts));
    if (!edited.every((name) => isShader(name) && !isCppText(name))) return false;
    const keyOf = (texts: Texts): string => buildKey(store.programOf(texts) as CppProgram);
    return edited.length === 0 || keyOf(before) === keyOf(store.texts);
  }

  /** The result is of the texts as they are when it ends, and is nothing if they are C++ no longer. */
  async compile(): Promise<CompiledTexts | undefined> {
    this.cancel();
    const running = (this.running = new AbortController());
    try {
      while (this.store.isCpp) {
        const result = await this.untilEdited(running.signal);
        if (result) return result;
        await this.pauseInTyping();
        running.signal.throwIfAborted();
      }
    } finally {
      if (this.running === running) this.cancel();
    }
  }

  cancel(): void {
    this.running?.abort();
    this.progress.value = undefined;
  }

  private async untilEdited(cancelled: AbortSignal): Promise<CompiledTexts | undefined> {
    const { store } = this;
    const { cell, texts } = store;
    const edited = new AbortController();
    const stop = watch(
      () => this.onlyShadersDiffer(texts),
      (stands) => void (stands || edited.abort()),
    );
    const show = (progress: Progress): void => {
      const share = progress.stage === 'download' ? progress.bytes / progress.total : undefined;
      this.progress.value = { text: wordsOf(progress), share };
    };
    try {
      const either = AbortSignal.any([cancelled, edited.signal]);
      const result = await compiled(cell, store.programOf(texts), show, either);
      return edited.signal.aborted ? undefined : { ...result, texts };
    } catch (error) {
      if (!edited.signal.aborted) throw error;
    } finally {
      stop();
    }
  }

  private pauseInTyping(): Promise<void> {
    const { store } = this;
    return new Promise((resolve) => {
      const stop = watch(
        () => store.texts,
        () => {
          const pause = store.cause === 'typing' ? this.typingPauseMs : 0;
          const timer = setTimeout(() => (stop(), resolve()), pause);
          return () => clearTimeout(timer);
        },
      );
    });
  }
}
