// Makes an exercise of a cell: the teacher edits a starter and a solution, and the judge proves the pair.
import { computed, signal } from '@preact/signals';
import { defaultInputs, type Cell, type CellState, type Texts } from '../cell/cell';
import { textsWith, withoutMisuses } from '../cell/misuse';
import { textsOfState } from '../cell/state';
import { OWN_EXERCISE_KEY } from '../course/backup-keys';
import { InputError } from '../course/documents';
import { exerciseFromCell, type CellDraft } from '../course/exercise/from-cell';
import type { Exercise } from '../course/exercise/schema';
import { allPassed, passedIds, type Judge, type Verdict } from '../course/judge/verdict';
import { SavedTexts } from '../storage/saved-texts';
import type { Shelf } from '../storage/shelf';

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

interface Needs {
  judge: Judge;
  shelf: Shelf;
  /** Asks whether a starter or a solution that was edited by hand may be replaced. */
  mayReplace(): boolean;
}

/** Starts the saved name of each of the source's texts. */
const FILE = 'file:';

function madeFrom({ cell, texts, tab, misuse }: Source): Pick<Written, 'starter' | 'solution'> {
  return { starter: misuse ? textsWith(cell, [misuse])[tab] : texts[tab], solution: texts[tab] };
}

export function misusesIn({ cell, tab }: Pick<Source, 'cell' | 'tab'>): Cell['misuses'] {
  return cell.misuses.filter(({ edits }) => edits.every((edit) => (edit.file ?? cell.program) === tab));
}

/** A shader is judged by its picture. */
export function tabsOf({ cell, texts }: Source): string[] {
  return Object.keys(texts).filter((name) => name === cell.program || cell.picture);
}

export class OwnExercise {
  /** Fetched by whoever shows this: the one that `cellId` names. */
  readonly cell = signal<Cell | undefined>(undefined);
  readonly source = computed((): Source | undefined => {
    const [cell, { tab, misuse, ...saved }] = [this.cell.value, this.saved.texts];
    const files = Object.entries(saved).filter(([name]) => name.startsWith(FILE));
    const texts = Object.fromEntries(files.map(([name, text]) => [name.slice(FILE.length), text]));
    return cell && cell.id === this.cellId ? { cell, texts, tab, misuse } : undefined;
  });
  readonly written = computed((): Written => {
    const { title = '', prompt = '', hint = '', timed, starter = '', solution = '' } = this.saved.texts;
    return { title, prompt, hint, timed: timed !== 'false', starter, solution };
  });
  readonly proving = signal(false);
  /** Why the solution did not pass. */
  readonly refusal = signal<{ trial: Exercise; verdict: Verdict } | undefined>(undefined);

  private readonly saved: SavedTexts;

  constructor(private readonly needs: Needs) {
    this.saved = new SavedTexts(needs.shelf, OWN_EXERCISE_KEY);
  }

  get cellId(): string | undefined {
    return this.saved.texts.cell;
  }

  write(changes: Partial<Written>): void {
    const texts = Object.entries(changes).map(([name, value]) => [name, String(value)]);
    this.saved.change({ ...Object.fromEntries(texts), proved: undefined });
  }

  startFrom(cell: Cell, state: CellState = {}): void {
    const texts = withoutMisuses(cell, textsOfState(cell, state));
    const [tab] = tabsOf({ cell, texts, tab: '', misuse: '' });
    const misuse = misusesIn({ cell, tab }).find(({ id }) => state.misuses?.includes(id))?.id ?? '';
    this.choose({ cell, texts, tab, misuse });
  }

  /** The solution starts afresh only with another cell or tab. */
  choose(changes: Partial<Source>): void {
    const before = this.source.value;
    const source = { ...before!, ...changes };
    const parts = changes.tab ? (['starter', 'solution'] as const) : (['starter'] as const);
    const isByHand = (part: (typeof parts)[number]): boolean =>
      this.written.value[part] !== (before ? madeFrom(before)[part] : '');
    if (!this.saved.texts.proved && parts.some(isByHand) && !this.needs.mayReplace()) return;
    const { cell, texts, tab, misuse } = source;
    this.refusal.value = undefined;
    this.cell.value = cell;
    this.saved.change({
      ...Object.fromEntries([
        ...Object.keys(this.saved.texts).flatMap((name) => (name.startsWith(FILE) ? [[name]] : [])),
        ...Object.entries(texts).map(([name, text]) => [FILE + name, text]),
        ...parts.map((part) => [part, madeFrom(source)[part]]),
      ]),
      ...{ cell: cell.id, tab, misuse },
    });
  }

  /** Rejects with an `InputError` unless the solution passes and the starter does not. */
  async prove(): Promise<Exercise> {
    const draft = this.draft();
    this.refusal.value = undefined;
    this.proving.value = true;
    try {
      const trial = exerciseFromCell(draft);
      const verdict = await this.needs.judge.judge(trial, draft.solution);
      if (!allPassed(verdict)) {
        this.refusal.value = { trial, verdict };
        throw new InputError('The solution must pass its own checks.');
      }
      const started = await this.needs.judge.judge(trial, draft.starter);
      if (allPassed(started))
        throw new InputError('The starter already passes. Break it, or take out what students are to write.');
      this.saved.change({ proved: 'true' });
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
