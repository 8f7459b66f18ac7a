import type { Work } from '../../src/course/saved-work';

export type Progress = 'new' | 'started' | 'solved';

const WORDS = { new: '', started: 'Started', solved: 'Solved' };

export function progressOf({ solved, text }: Work): Progress {
  return solved ? 'solved' : text === undefined ? 'new' : 'started';
}

/** Sets `data-progress` on an exercise's card or row, and the words of its badge. */
export function showProgress(element: HTMLElement, progress: Progress, words = WORDS[progress]): void {
  const badge = element.querySelector('.progress-badge')!;
  element.dataset.progress = progress;
  badge.textContent = words;
  badge.classList.toggle('good', progress === 'solved');
}
