import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every page of a build, as a path from the site's root. */
export function pagesOf(folder: string): string[] {
  return globSync('**/*.html', { cwd: folder })
    .map((file) => file.replaceAll(sep, '/').replace(/index\.html$/, ''))
    .sort();
}

/** The file and line of the Markdown link that became `link`, if an author wrote it. */
function whereWritten(link: string, base: string): string | undefined {
  const written = `](${link.replace(base, '/')})`;
  for (const file of globSync('content/**/*.{md,mdx,yaml}')) {
    const index = readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((line) => line.includes(written));
    if (index >= 0) return `${file}:${index + 1}`;
  }
  return undefined;
}

/** Links and assets that leave the sub-path, or name a file or an anchor that is not there. */
export function deadLinks(folder: string): string[] {
  const { base } = JSON.parse(readFileSync(join(folder, 'site.json'), 'utf8'));
  const fileOf = (path: string): string => join(folder, decodeURI(path).replace(/(^|\/)$/, '$1index.html'));
  const pages = new Map(pagesOf(folder).map((path) => [path, readFileSync(fileOf(path), 'utf8')]));
  const dead = new Map<string, string>();

  for (const [page, html] of pages) {
    for (const [, link] of html.matchAll(/<[a-z][^<>]*\s(?:href|src)="([^"]*)"/g)) {
      const { origin, pathname, hash } = new URL(link, `http://localhost${base}${page}`);
      if (origin !== 'http://localhost' || dead.has(pathname + hash)) continue;
      const path = pathname.slice(base.length);
      // A fragment such as `#cell=…` is state for a script, not an anchor.
      const anchor = hash.includes('=') ? '' : decodeURIComponent(hash.slice(1));
      const exists = pathname.startsWith(base) && existsSync(fileOf(path));
      if (!exists || (anchor && !pages.get(path)?.includes(` id="${anchor}"`)))
        dead.set(pathname + hash, `${whereWritten(link, base) ?? `/${page}`}: nothing is at ${link}`);
    }
  }
  return [...dead.values()];
}
