import { BOOK_SCOPE, parseWork, workKey, type Store } from '../course/saved-work';

export type Progress = 'new' | 'started' | 'solved';

export const PROGRESS_LABELS: Record<Progress, string> = {
  new: 'Not started',
  started: 'Started',
  solved: 'Solved',
};

export function progressInBook(store: Store, exercise: string): Progress {
  const { solved, text } = parseWork(store.read(workKey(BOOK_SCOPE, exercise)));
  return solved ? 'solved' : text === undefined ? 'new' : 'started';
}
