import { href } from '../../../src/site/href';

/** Gives the function that fetches it, once. Offline, the editor works without help, and asks again the next time. */
export function fetchedIndex<Index>(path: string): () => Promise<Index | undefined> {
  let fetched: Promise<Index | undefined> | undefined;
  return () =>
    (fetched ??= fetch(href(path))
      .then((response) => response.json())
      .catch(() => (fetched = undefined)));
}
