// Makes an exercise of a cell: the teacher edits a starter and a solution, and the judge proves the pair.
import { computed, signal } from '@preact/signals';
import { defaultInputs, type Cell, type CellState, type Texts } from '../cell/cell';
import { textsWith, withoutMisuses } from '../cell/misuse';
import { textsOfState } from '../cell/state';
import { OWN_EXERCISE_KEY } from '../course/backup-keys';
import { InputError } from '../text/input-error';
import { draftOfExercise, exerciseFromCell, type CellDraft } from '../course/exercise/from-cell';
import { refuseImageFiles } from '../course/exercise/images';
import type { Exercise } from '../course/exercise/schema';
import { allPassed, isUnjudged, passedIds, type Judge, type Verdict } from '../course/judge/verdict';
import { isCodeOf } from '../project/files';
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
  return Object.keys(texts).filter((name) => isCodeOf(cell.program, name) || cell.picture);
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
  /** All that the exercise has besides what is written here. */
  readonly base = computed((): Omit<CellDraft, keyof Written> | undefined => {
    if (!this.source.value) return this.edited;
    const { cell, texts, tab } = this.source.value;
    return {
      files: { ...cell.includes, ...texts },
      program: cell.program,
      edited: tab,
      inputs: defaultInputs(cell, true),
      capabilities: cell.capabilities,
      assets: Object.keys(cell.assets).length > 0 ? cell.assets : undefined,
    };
  });
  readonly written = computed((): Written => {
    const {
      title = '',
      prompt = '',
      hint = '',
      timed,
      starter = '',
      solution = '',
    } = { ...this.edited, ...this.saved.texts };
    return { title, prompt, hint, timed: String(timed) !== 'false', starter, solution };
  });
  readonly proving = signal(false);
  /** Why the solution did not pass. */
  readonly refusal = signal<{ trial: Exercise; verdict: Verdict } | undefined>(undefined);

  private readonly saved: SavedTexts;
  private readonly edited?: CellDraft;

  /** The edits to an exercise that was added earlier are saved apart, so that they displace no new one. */
  constructor(
    private readonly needs: Needs,
    edited?: Exercise,
  ) {
    this.edited = edited && draftOfExercise(edited);
    this.saved = new SavedTexts(needs.shelf, edited ? `${OWN_EXERCISE_KEY}:${edited.id}` : OWN_EXERCISE_KEY);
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
    const written = this.written.value;
    const isByHand = (part: (typeof parts)[number]): boolean =>
      written[part] !== (before ? madeFrom(before)[part] : '') &&
      !(part === 'starter' && written.starter === written.solution);
    if (!this.saved.texts.proved && parts.some(isByHand) && !this.needs.mayReplace()) return;
    const { cell, texts, tab, misuse } = source;
    this.refusal.value = undefined;
    this.cell.value = cell;
    this.saved.change({
      ...Object.fromEntries([
        ...Object.keys(this.saved.texts).flatMap((name) => (name.startsWith(FILE) ? [[name]] : [])),
        ...Object.entries(texts).map(([name, text]) => [FILE + name, text]),
        ...parts.map((part) => [part, changes.tab || misuse ? madeFrom(source)[part] : written.solution]),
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
        throw new InputError(
          isUnjudged(verdict)
            ? 'The solution could not be checked here.'
            : 'The solution must pass its own checks.',
        );
      }
      const started = await this.needs.judge.judge(trial, draft.starter);
      if (isUnjudged(started)) {
        this.refusal.value = { trial, verdict: started };
        throw new InputError('The starter could not be checked here.');
      }
      if (allPassed(started))
        throw new InputError('The starter already passes. Break it, or take out what students are to write.');
      this.saved.change(
        this.edited
          ? Object.fromEntries(Object.keys(this.saved.texts).map((name) => [name]))
          : { proved: 'true' },
      );
      return exerciseFromCell(draft, passedIds(started));
    } finally {
      this.proving.value = false;
    }
  }

  private draft(): CellDraft {
    const [base, written] = [this.base.value, this.written.value];
    const [title, prompt] = [written.title.trim(), written.prompt.trim()];
    if (!base) throw new InputError('Choose a cell.');
    if (!title || !prompt) throw new InputError('Give a title and a prompt.');
    refuseImageFiles(`${prompt}\n\n${written.hint}`, title);
    return { ...base, ...written, title, prompt };
  }
}
