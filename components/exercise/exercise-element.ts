// An exercise in the book. Nothing but this loads until the reader starts it.
import { BOOK_SCOPE } from '../../src/course/saved-work';
import { progressOf, showProgress } from './progress';
import { storedWork } from './storage';

class ExerciseElement extends HTMLElement {
  #loaded = false;

  get #start(): HTMLButtonElement {
    return this.querySelector('.start')!;
  }

  get #slot(): HTMLElement {
    return this.querySelector('.workspace-slot')!;
  }

  connectedCallback(): void {
    this.#refresh();
    new IntersectionObserver(() => this.#loadIfOpen()).observe(this);
    addEventListener('storage', () => this.#refresh());
    this.#start.addEventListener('click', () => {
      this.#slot.hidden = !this.#slot.hidden;
      this.#refresh();
      void this.#loadIfOpen();
    });
  }

  #refresh(): void {
    const progress = progressOf(storedWork(BOOK_SCOPE, this.dataset.exercise!));
    const open = !this.#slot.hidden;
    showProgress(this, progress);
    this.#start.ariaExpanded = String(open);
    this.#start.textContent = open
      ? 'Close'
      : { new: 'Start', started: 'Continue', solved: 'Open' }[progress];
  }

  async #loadIfOpen(): Promise<void> {
    if (this.#slot.hidden || this.#loaded) return;
    this.#loaded = true;
    try {
      const [{ savedWork, Workspace }, exercise] = await Promise.all([
        import('./workspace'),
        fetch(this.dataset.src!).then((response) => response.json()),
      ]);
      const saved = savedWork(BOOK_SCOPE, exercise);
      saved.onChange(() => showProgress(this, progressOf(saved.work)));
      await Workspace.open(this.#slot, { exercise, saved, showsSolution: true });
    } catch (error) {
      this.#slot.innerHTML =
        '<p class="load-failure">This could not start. Check your connection and reload the page.</p>';
      reportError(error);
    }
  }
}

customElements.define('fl-exercise', ExerciseElement);
