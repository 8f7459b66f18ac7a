// The service worker behind "Save for offline use".
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Pagefind's own interface, and font formats that every supported browser passes over. */
const NEVER_FETCHED = ['pagefind/pagefind-{*ui,highlight}.*', '**/*.{ttf,woff}'];

/** A reader adds the C++ compiler by choice. It has a cache of its own. */
const OPTIONAL = ['cpp/*.bin'];

interface Routed {
  request: Request;
  url: URL;
}

/** As a host would, redirects an address that lacks its last slash. Workbox copies these functions' text. */
const ADD_LAST_SLASH = {
  urlPattern: ({ request, url }: Routed): boolean =>
    request.mode === 'navigate' && !url.pathname.endsWith('/'),
  handler: async ({ request, url }: Routed): Promise<Response> => {
    const page = new URL(url);
    page.pathname += '/';
    const isSaved = await caches.match(new URL('index.html', page), { ignoreSearch: true });
    return isSaved ? Response.redirect(page) : fetch(request);
  },
};

/** A new edition takes over only when no tab of the old one is open, so a page never sees two editions. */
export async function writeOfflineWorker(folder: string): Promise<void> {
  const { generateSW } = await import('workbox-build');
  // A download that overlaps a deployment fails on these hashes, and is tried again on a later visit.
  const integrityOf = (url: string): string =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('base64')}`;
  const { warnings } = await generateSW({
    swDest: join(folder, 'sw.js'),
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: [...NEVER_FETCHED, ...OPTIONAL],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    ignoreURLParametersMatching: [/./],
    // The first copy serves the tabs that are open. A later edition still waits for them to close.
    clientsClaim: true,
    runtimeCaching: [ADD_LAST_SLASH],
    inlineWorkboxRuntime: true,
    sourcemap: false,
    manifestTransforms: [
      (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })) }),
    ],
  });
  if (warnings.length > 0) throw new Error(`The offline copy is incomplete: ${warnings.join('; ')}`);
}
