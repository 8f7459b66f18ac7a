// All that a student does with one exercise, in the book and in an assignment alike.
import { counted } from '../../src/text/counted';
import { needsWebGpu, type Kind } from '../../src/course/exercise/kinds';
import type { Exercise } from '../../src/course/exercise/schema';
import { firstFailure, isUnjudged, passedIds, type Verdict } from '../../src/course/judge/verdict';
import { verdictView } from '../../src/course/results-view';
import { SavedWork, workKey } from '../../src/course/saved-work';
import { button, el } from '../cell/dom';
import type { Area, OpenArea } from './areas/area';
import { historyView } from './history';
import { hasWebGpu, pageJudge } from './judge';
import { markdown } from './markdown';
import { show } from './show';
import { solutionView } from './solution';
import { canKeep, NOT_KEPT, store } from './storage';

const NO_WEBGPU = 'This browser has no WebGPU, so it cannot run shaders. Yours is still compiled and saved.';

const AREAS: Record<Kind, () => Promise<{ open: OpenArea }>> = {
  sync: () => import('./areas/program'),
  schedule: () => import('./areas/schedule'),
  'root-signature': () => import('./areas/code'),
  layout: () => import('./areas/code'),
  shader: () => import('./areas/code'),
  predict: () => import('./areas/questions'),
  explain: () => import('./areas/writing'),
};

interface Options {
  exercise: Exercise;
  saved: SavedWork;
  showsSolution: boolean;
  /** Work on the same exercise in its chapter, which the student may copy in. */
  chapterText?: string;
  onVerdict?(verdict: Verdict): void;
}

/** It follows what other tabs save. */
export function savedWork(scope: string, { id, revision }: Exercise): SavedWork {
  const saved = new SavedWork(store, workKey(scope, id), revision);
  addEventListener('storage', () => saved.reload());
  return saved;
}

function summaryOf(verdict: Verdict): string {
  const [passed, { length }] = [passedIds(verdict).length, verdict.checks];
  if (firstFailure(verdict)) return `Not yet: ${passed} of ${counted(length, 'check')} passed.`;
  if (isUnjudged(verdict)) return 'This could not be checked here.';
  if (passed === length) return 'Solved.';
  return passed > 0 ? 'Every check that you can see has passed.' : 'Saved. It is marked after you hand in.';
}

export class Workspace {
  private area?: Area;
  private checkedText?: string;
  private readonly notice = el('p', { class: 'notice', role: 'alert' });
  private readonly summary = el('p', { class: 'verdict', role: 'status' });
  private readonly results = el('div', { class: 'results' });
  private readonly hints = el('ol', { class: 'hints', 'aria-live': 'polite', 'aria-label': 'Hints' });
  private readonly drawer = el('div', { class: 'drawer' });
  private readonly checkButton = button('Check', () => this.check());
  private readonly hintButton = button('Hint', () => this.options.saved.showHint());
  private readonly drawerButtons: HTMLButtonElement[] = [];

  private constructor(
    private readonly options: Options,
    private readonly lacksGpu: boolean,
  ) {}

  static async open(parent: HTMLElement, options: Options): Promise<Workspace> {
    const { exercise, saved } = options;
    const [{ open }, lacksGpu] = await Promise.all([
      AREAS[exercise.kind](),
      needsWebGpu(exercise) && hasWebGpu().then((has) => !has),
    ]);
    const workspace = new Workspace(options, lacksGpu);
    const answer = el('div', { class: 'answer' });
    parent.replaceChildren(
      el('div', { class: 'workspace', 'data-kind': exercise.kind }, answer, workspace.side()),
    );
    const onChange = (text: string): void => void (text !== workspace.text && saved.type(text));
    workspace.area = await open(answer, {
      exercise,
      text: workspace.text,
      onChange,
      onCheck: () => void workspace.check(),
    });
    // While the student types, the judge starts and runs the reference, so that the first check is as quick as the rest.
    if (exercise.kind === 'sync') {
      answer.addEventListener(
        'keydown',
        () => pageJudge.judge(exercise, exercise.solution ?? exercise.starter),
        { once: true },
      );
    }
    saved.kept &&= canKeep();
    saved.onChange(() => workspace.refresh());
    workspace.refresh();
    return workspace;
  }

  private get text(): string {
    return this.options.saved.work.text ?? this.options.exercise.starter;
  }

  private side(): HTMLElement {
    const { exercise, saved, showsSolution, chapterText } = this.options;
    const written = exercise.kind === 'explain';
    const main = written ? [] : [this.checkButton];
    const minor = [
      this.drawerButton('History', () => historyView(exercise, saved, () => this.closeDrawer(true))),
      button('Start again', () => saved.replace(exercise.starter, 'Before starting again')),
    ];
    if (exercise.hints.length > 0) main.push(this.hintButton);
    if (showsSolution)
      main.push(
        this.drawerButton(written ? 'Model answer' : 'Solution', () => solutionView(exercise, saved)),
      );
    if (chapterText)
      minor.unshift(
        button('Copy from the chapter', () => saved.replace(chapterText, 'Before copying from the chapter')),
      );
    for (const control of main)
      control.className = control === this.checkButton ? 'button primary' : 'button';
    for (const control of minor) control.className = 'button quiet';
    if (!written && exercise.kind !== 'predict') {
      this.showResults({ checks: exercise.checks.map(({ id }) => ({ id, status: 'skipped', message: '' })) });
    }
    const bar = el('div', { class: 'actions' }, ...main, el('span', {}, ...minor));
    return el(
      'div',
      { class: 'side' },
      bar,
      this.notice,
      this.drawer,
      this.hints,
      this.summary,
      this.results,
    );
  }

  private drawerButton(label: string, view: () => HTMLElement | Promise<HTMLElement>): HTMLButtonElement {
    const control = button(label, async () => {
      const opens = control.ariaExpanded === 'false';
      this.closeDrawer();
      control.ariaExpanded = String(opens);
      if (opens) this.drawer.replaceChildren(await view());
    });
    control.ariaExpanded = 'false';
    this.drawerButtons.push(control);
    return control;
  }

  private closeDrawer(refocus = false): void {
    for (const control of this.drawerButtons) {
      if (refocus && control.ariaExpanded === 'true') control.focus();
      control.ariaExpanded = 'false';
    }
    this.drawer.replaceChildren();
  }

  private refresh(): void {
    const { exercise, saved } = this.options;
    this.area?.setText(this.text);
    const revised =
      'This exercise has been revised since you last worked on it. Your answer is kept; Start again loads the new starter.';
    const notice = [!saved.kept && NOT_KEPT, saved.outdated && revised, this.lacksGpu && NO_WEBGPU]
      .filter(Boolean)
      .join(' ');
    if (notice !== this.notice.textContent) this.notice.textContent = notice;
    if (this.checkedText !== undefined && this.checkedText !== this.text)
      this.say('Changed since it was checked.');

    const shown = exercise.hints.slice(0, saved.work.hintsShown);
    for (const hint of shown.slice(this.hints.children.length)) {
      const item = this.hints.appendChild(el('li'));
      void markdown(hint).then((view) => item.append(view));
    }
    this.hintButton.textContent = `Hint ${Math.min(shown.length + 1, exercise.hints.length)} of ${exercise.hints.length}`;
    this.hintButton.ariaDisabled = String(shown.length === exercise.hints.length);
  }

  private say(words: string, tone = ''): void {
    if (words !== this.summary.textContent) this.summary.textContent = words;
    this.summary.dataset.tone = tone;
  }

  private showResults(verdict: Verdict): void {
    this.results.replaceChildren(show(verdictView(this.options.exercise, verdict)));
  }

  private async check(): Promise<void> {
    if (this.checkButton.ariaDisabled === 'true') return;
    const { exercise, saved, onVerdict } = this.options;
    const { text } = this;
    this.checkButton.ariaDisabled = 'true';
    this.checkedText = undefined;
    this.say('Checking…');
    const verdict = await pageJudge.judge(exercise, text);
    const passed = passedIds(verdict);
    const solved = passed.length > 0 && !firstFailure(verdict) && !isUnjudged(verdict);
    this.checkButton.ariaDisabled = 'false';
    this.checkedText = text;
    this.say(summaryOf(verdict), solved ? 'good' : '');
    this.showResults(verdict);
    saved.checked(
      text,
      passed,
      solved,
      solved ? 'Solved' : `Checked: ${passed.length} of ${verdict.checks.length} passed`,
    );
    if (text === this.text) this.area?.showVerdict?.(verdict);
    onVerdict?.(verdict);
  }
}
