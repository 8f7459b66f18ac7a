// Makes an exercise of a cell: the teacher edits a starter and a solution, and the judge proves the pair.
import { signal } from '@preact/signals';
import { defaultInputs, type Cell, type CellState, type Texts } from '../cell/cell';
import { textsWith, withoutMisuses } from '../cell/misuse';
import { textsOfState } from '../cell/state';
import { InputError } from '../course/documents';
import { exerciseFromCell, type CellDraft } from '../course/exercise/from-cell';
import type { Exercise } from '../course/exercise/schema';
import { allPassed, passedIds, type Judge, type Verdict } from '../course/judge/verdict';

interface Source {
  cell: Cell;
  /** The right program and shaders. */
  texts: Texts;
  /** The one that students edit. */
  tab: string;
  /** What the starter was made from. Empty for the solution. */
  misuse: string;
}

type Written = Pick<CellDraft, 'title' | 'prompt' | 'hint' | 'timed' | 'starter' | 'solution'>;

export function misusesIn({ cell, tab }: Pick<Source, 'cell' | 'tab'>): Cell['misuses'] {
  return cell.misuses.filter(({ edits }) => edits.every((edit) => (edit.file ?? cell.program) === tab));
}

/** A shader is judged by its picture. */
export function tabsOf({ cell, texts }: Source): string[] {
  return Object.keys(texts).filter((name) => name === cell.program || cell.picture);
}

export class OwnExercise {
  readonly source = signal<Source | undefined>(undefined);
  readonly written = signal<Written>({
    title: '',
    prompt: '',
    hint: '',
    timed: true,
    starter: '',
    solution: '',
  });
  readonly proving = signal(false);
  /** Why the solution did not pass. */
  readonly refusal = signal<{ trial: Exercise; verdict: Verdict } | undefined>(undefined);

  constructor(private readonly judge: Judge) {}

  write(changes: Partial<Written>): void {
    this.written.value = { ...this.written.value, ...changes };
  }

  startFrom(cell: Cell, state: CellState = {}): void {
    const texts = withoutMisuses(cell, textsOfState(cell, state));
    const [tab] = tabsOf({ cell, texts, tab: '', misuse: '' });
    const misuse = misusesIn({ cell, tab }).find(({ id }) => state.misuses?.includes(id))?.id ?? '';
    this.choose({ cell, texts, tab, misuse });
  }

  /** The solution starts afresh only with another cell or tab. */
  choose(changes: Partial<Source>): void {
    const { cell, texts, tab, misuse } = (this.source.value = { ...this.source.value!, ...changes });
    this.refusal.value = undefined;
    this.write({
      starter: misuse ? textsWith(cell, [misuse])[tab] : texts[tab],
      ...(changes.tab && { solution: texts[tab] }),
    });
  }

  /** Rejects with an `InputError` unless the solution passes and the starter does not. */
  async prove(): Promise<Exercise> {
    const draft = this.draft();
    this.refusal.value = undefined;
    this.proving.value = true;
    try {
      const trial = exerciseFromCell(draft);
      const verdict = await this.judge.judge(trial, draft.solution);
      if (!allPassed(verdict)) {
        this.refusal.value = { trial, verdict };
        throw new InputError('The solution must pass its own checks.');
      }
      const started = await this.judge.judge(trial, draft.starter);
      if (allPassed(started))
        throw new InputError('The starter already passes. Break it, or take out what students are to write.');
      return exerciseFromCell(draft, passedIds(started));
    } finally {
      this.proving.value = false;
    }
  }

  private draft(): CellDraft {
    const [source, written] = [this.source.value, this.written.value];
    const [title, prompt] = [written.title.trim(), written.prompt.trim()];
    if (!source) throw new InputError('Choose a cell.');
    if (!title || !prompt) throw new InputError('Give a title and a prompt.');
    const { cell, texts, tab } = source;
    return {
      ...{ ...written, title, prompt },
      files: { ...cell.includes, ...texts },
      program: cell.program,
      edited: tab,
      inputs: defaultInputs(cell, true),
      capabilities: cell.capabilities,
      assets: Object.keys(cell.assets).length > 0 ? cell.assets : undefined,
    };
  }
}
