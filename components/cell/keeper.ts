// Keeps the reader's edits: in storage, and apart from whatever a link or a lecture puts in their place.
import type { CellState, Texts } from '../../src/cell/cell';
import { textsWith } from '../../src/cell/misuse';
import { SavedEdits, STORAGE_PROBLEMS, type StorageProblem } from '../../src/storage/saved';
import { changesFrom, inputsOfState, textsOfState } from '../../src/cell/state';
import { linkInAddress } from './element';
import type { LiveCell } from './live-cell';

export class Keeper {
  private readonly opening: Texts;
  private readonly saved?: SavedEdits;
  /** The reader's own texts, while the cell shows others. */
  private own?: Texts;
  private showsLink = false;
  private problem?: StorageProblem;

  constructor(private readonly live: LiveCell) {
    this.opening = textsWith(live.cell);
    live.action('reset', () => this.replace(this.opening, 'The cell is as it was at first.'));
    live.action('shared', () => this.offerToLeaveLink());
    live.on('texts', () => this.changed());
    this.changed();
    if (live.host.options.scratch) return;

    const saved = (this.saved = new SavedEdits(() => localStorage, `fenceline:cell:${live.cell.id}`));
    const { signal } = live;
    addEventListener('storage', ({ key }) => key === saved.key && this.followOtherTab(), { signal });
    addEventListener('hashchange', () => this.openLinkAndRun(), { signal });
    addEventListener('beforeunload', (event) => this.unsaved && event.preventDefault(), { signal });
  }

  /** Shows the saved edits, or a link's. Gives the link's schedule, if it has one. */
  async open(): Promise<string | undefined> {
    if (!this.saved) return undefined;
    const { texts, problem } = this.saved.load();
    if (problem === 'unreadable') this.live.notify(STORAGE_PROBLEMS.unreadable, { topic: 'storage' });
    this.withoutSaving(() => this.live.setTexts(this.textsOf(texts)));
    return this.openLink();
  }

  async replay(replay: string): Promise<void> {
    await (await import('./explore/race-finder')).replayFromLink(this.live, replay);
  }

  /** Shows a state without saving it. Whatever the state leaves out is as the cell opens. */
  borrow(state: CellState): void {
    const { live } = this;
    const { cell } = live;
    this.own ??= live.texts;
    live.chosenInputs = inputsOfState(cell, state);
    live.capabilities = { ...cell.capabilities, ...state.capabilities };
    live.gpuSpeed = state.gpuSpeed ?? cell.gpuSpeed;
    live.emit('inputs');
    live.emit('settings');
    live.setTexts(textsOfState(cell, state));
  }

  /** Ends a loan. A link that was open before it stays open, with these texts. */
  giveBack(texts: Texts): void {
    this.live.setTexts(this.showsLink ? texts : this.own!);
    if (!this.showsLink) this.own = undefined;
  }

  private get edits(): Texts {
    return changesFrom(this.opening, this.live.texts);
  }

  private get unsaved(): boolean {
    return this.problem !== undefined && Object.keys(this.edits).length > 0;
  }

  private textsOf(edits: Texts): Texts {
    return textsOfState(this.live.cell, { texts: edits });
  }

  private withoutSaving(change: () => void): void {
    const { own } = this;
    this.own = this.live.texts;
    change();
    this.own = own;
  }

  private replace(texts: Texts, message: string): void {
    const { live } = this;
    const before = live.texts;
    live.setTexts(texts);
    const notice = live.notify(message, { topic: 'undo', actions: { Undo: () => live.setTexts(before) } });
    // The button that asked for this may have gone with the "edited" mark.
    if (document.activeElement?.closest('[hidden]'))
      notice.querySelector('button')!.focus({ preventScroll: true });
  }

  private changed(): void {
    const { live, saved, edits } = this;
    live.part('edited').hidden = this.showsLink || Object.keys(edits).length === 0;
    live.host.querySelector('[data-topic="undo"]')?.remove();
    if (this.showsLink) void this.keepInAddress();
    if (this.own || !saved) return;
    const problem = saved.save(edits, Object.keys(live.texts));
    if (problem && problem !== this.problem) {
      const download = (): void => live.host.querySelector<HTMLElement>('[data-action="download"]')!.click();
      live.notify(STORAGE_PROBLEMS[problem], {
        topic: 'storage',
        actions: { 'Download the code': download },
      });
    }
    this.problem = problem;
  }

  private followOtherTab(): void {
    if (this.unsaved) return;
    const texts = this.textsOf(this.saved!.load().texts);
    if (this.own) this.own = texts;
    else
      this.withoutSaving(() =>
        this.replace(texts, 'This cell was edited in another tab, and now shows those edits.'),
      );
  }

  private async openLinkAndRun(): Promise<void> {
    if (linkInAddress().id !== this.live.cell.id) return;
    const replay = await this.openLink();
    await (replay ? this.replay(replay) : this.live.run());
  }

  private async openLink(): Promise<string | undefined> {
    const { live } = this;
    const { id, state: packed } = linkInAddress();
    if (id !== live.cell.id || packed === null) return undefined;
    const { readState } = await import('../../src/cell/link');
    try {
      const state = await readState(packed);
      this.showsLink = false;
      this.borrow(state);
      this.showLink(true);
      // With no edits at stake, as in an embedded cell or from a lecture's QR code, the badge says enough.
      if (Object.keys(changesFrom(this.opening, this.own!)).length > 0) this.offerToLeaveLink();
      return state.replay;
    } catch (error) {
      live.notify(`${(error as Error).message} The cell shows your own version.`, { topic: 'link' });
      return undefined;
    }
  }

  private showLink(shown: boolean): void {
    this.showsLink = shown;
    this.live.part('shared').hidden = !shown;
    this.live.part('edited').hidden = shown || Object.keys(this.edits).length === 0;
  }

  private offerToLeaveLink(): void {
    this.live.notify('This is a shared version of the cell. Your own edits are untouched.', {
      topic: 'link',
      actions: { 'Back to mine': () => this.leaveLink(this.own!), 'Keep this one': () => this.leaveLink() },
    });
  }

  private leaveLink(texts = this.live.texts): void {
    this.showLink(false);
    history.replaceState(null, '', location.pathname + location.search);
    this.giveBack(this.own!);
    if (Object.keys(changesFrom(this.live.texts, texts)).length > 0)
      this.replace(texts, 'The shared version is now yours.');
  }

  /** Edits to a shared version are not saved, so the address holds them through a reload. */
  private async keepInAddress(): Promise<void> {
    const { texts } = this.live;
    const link = await (await import('./sharing')).linkTo(this.live).catch(() => undefined);
    if (link && this.showsLink && texts === this.live.texts) history.replaceState(null, '', link);
  }
}
