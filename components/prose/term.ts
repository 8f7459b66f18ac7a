const EDGE = 12;
const GAP = 6;
/** Long enough for the pointer to cross from the term to its card. */
const LINGER_MS = 150;

/** A link to the glossary that shows its definition on hover, on focus and on a first tap. */
class Term extends HTMLElement {
  #link = this.querySelector('a')!;
  #card = this.querySelector<HTMLElement>('[popover]')!;
  #hiding = 0;
  #tapOpens = false;

  connectedCallback(): void {
    this.addEventListener('pointerenter', ({ pointerType }) => pointerType === 'mouse' && this.#show());
    this.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType === 'mouse')
        this.#hiding = window.setTimeout(() => this.#card.hidePopover(), LINGER_MS);
    });
    this.#link.addEventListener('focus', () => this.#link.matches(':focus-visible') && this.#show());
    this.#link.addEventListener('blur', () => this.matches(':hover') || this.#card.hidePopover());
    this.#link.addEventListener('pointerdown', ({ pointerType }) => {
      this.#tapOpens = pointerType !== 'mouse' && !this.#card.matches(':popover-open');
    });
    this.#link.addEventListener('click', (event) => {
      if (!this.#tapOpens) return;
      this.#tapOpens = false;
      event.preventDefault();
      this.#show();
    });
  }

  #show(): void {
    clearTimeout(this.#hiding);
    this.#card.showPopover();
    const term = this.#link.getBoundingClientRect();
    const { width, height } = this.#card.getBoundingClientRect();
    const rightmost = document.documentElement.clientWidth - width - EDGE;
    const fitsBelow = term.bottom + GAP + height < innerHeight - EDGE;
    this.#card.style.left = `${scrollX + Math.max(EDGE, Math.min(term.left, rightmost))}px`;
    this.#card.style.top = `${scrollY + (fitsBelow ? term.bottom + GAP : term.top - GAP - height)}px`;
  }
}

customElements.define('fl-term', Term);

export {};
