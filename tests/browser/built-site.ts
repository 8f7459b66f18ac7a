import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export const DIST = process.env.FENCELINE_DIST ?? 'dist';

/** Every page of a build, as a path from the site's root. */
export function pagesOf(folder = DIST) {
  return globSync('**/*.html', { cwd: folder })
    .map((file) => file.replaceAll(sep, '/').replace(/index\.html$/, ''))
    .sort();
}

/** Pages made in bulk, grouped by their template. Any other page is a group of one. */
export function pagesByTemplate() {
  return Map.groupBy(pagesOf(), (path) => path.replace(/^(embed|exercises|playground|rules)\/.+/, '$1/*'));
}

/** Links and assets that leave the sub-path, or name a file or an anchor that is not there. */
export function deadLinks(folder: string) {
  const { base } = JSON.parse(readFileSync(join(folder, 'site.json'), 'utf8'));
  const fileOf = (path: string) => join(folder, decodeURI(path).replace(/(^|\/)$/, '$1index.html'));
  const pages = new Map(pagesOf(folder).map((path) => [path, readFileSync(fileOf(path), 'utf8')]));
  const dead = new Map<string, string>();

  for (const [page, html] of pages) {
    for (const [, link] of html.matchAll(/<[a-z][^<>]*\s(?:href|src)="([^"]*)"/g)) {
      const { origin, pathname, hash } = new URL(link, `http://localhost${base}${page}`);
      if (origin !== 'http://localhost') continue;
      const path = pathname.slice(base.length);
      // A fragment such as `#cell=…` is state for a script, not an anchor.
      const anchor = hash.includes('=') ? '' : decodeURIComponent(hash.slice(1));
      const exists = pathname.startsWith(base) && existsSync(fileOf(path));
      if (!exists || (anchor && !pages.get(path)?.includes(` id="${anchor}"`)))
        dead.set(pathname + hash, page);
    }
  }
  return [...dead].map(([link, page]) => `${link} from /${page}`);
}
