import type { Mount } from '../chrome/lazy-element';

const mount: Mount = (host) => {
  const questions = [...host.querySelectorAll('section')];
  const pictures = [...host.querySelectorAll<HTMLElement>('.broken')];
  const wipe = host.querySelector('input')!;
  const status = host.querySelector('[role=status]')!;
  /** For each question that has been tried, whether the first try was right. */
  const firstTries = new Map<number, boolean>();
  let current = 0;

  wipe.addEventListener('input', () => host.style.setProperty('--wipe', `${wipe.value}%`));

  for (const option of host.querySelectorAll<HTMLElement>('.options button')) {
    option.addEventListener('click', () => {
      if (questions[current].hasAttribute('data-solved')) return;
      const right = option.hasAttribute('data-right');
      if (!firstTries.has(current)) firstTries.set(current, right);
      option.ariaPressed = 'true';
      questions[current].toggleAttribute('data-solved', right);
      const score = [...firstTries.values()].filter(Boolean).length;
      status.textContent = right
        ? `Right. ${score} of ${firstTries.size} at the first try.`
        : 'Not that one. Drag the wipe to compare.';
    });
  }

  host.querySelector('[data-next]')!.addEventListener('click', () => {
    current = (current + 1) % questions.length;
    questions.forEach((question, index) => (question.inert = pictures[index].hidden = index !== current));
    status.textContent = `Picture ${current + 1}.`;
  });
};

export default mount;
