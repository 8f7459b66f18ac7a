// The page's shelf. While a page is being built, it is empty.
import { askToPersist } from './persistence';
import { Shelf } from './shelf';

export const shelf = new Shelf(() => window.localStorage, askToPersist);

if (!import.meta.env.SSR) {
  // A page in the back-forward cache hears of no writes.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => shelf.refresh());
  addEventListener('beforeunload', (event) => shelf.problem() && event.preventDefault());
}
