// Pointing at a coloured term lights up every mention of it: in prose, formulas, listings and figures.
let lit: string | undefined;

function lightUp({ target }: Event): void {
  const hue = (target as Element).closest?.<HTMLElement>('[data-hue]')?.dataset.hue;
  if (hue === lit) return;
  lit = hue;
  for (const element of document.querySelectorAll<HTMLElement>('[data-hue]')) {
    element.toggleAttribute('data-lit', element.dataset.hue === hue);
  }
}

document.addEventListener('pointerover', lightUp);
document.addEventListener('focusin', lightUp);

export {};
