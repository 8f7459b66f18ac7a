import { pagesOf } from '../../src/site/astro/dead-links';
import { DIST } from '../support/built';

export { DIST };

/** Pages made in bulk, grouped by their template. Any other page is a group of one. */
export function pagesByTemplate() {
  return Map.groupBy(pagesOf(DIST), (path) =>
    path.replace(/^(embed|exercises|playground|rules)\/.+/, '$1/*'),
  );
}
