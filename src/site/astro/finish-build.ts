// The steps that need the finished pages: a check of their links, the search index, then the worker that saves everything.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { deadLinks } from './dead-links.ts';

/** Pagefind's own interface, and font formats that every supported browser passes over. */
const NEVER_FETCHED = ['pagefind/pagefind-{*ui,highlight}.*', '**/*.{ttf,woff}'];

async function writeSearchIndex(folder: string): Promise<void> {
  const pagefind = await import('pagefind');
  const { index, errors } = await pagefind.createIndex();
  if (index) {
    errors.push(...(await index.addDirectory({ path: folder })).errors);
    errors.push(...(await index.writeFiles({ outputPath: join(folder, 'pagefind') })).errors);
  }
  await pagefind.close();
  if (errors.length > 0) throw new Error(`The search index failed: ${errors.join('; ')}`);
}

/** The worker takes over only when no tab of the old edition is open, so a page never sees two editions. */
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
    globIgnores: NEVER_FETCHED,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    sourcemap: false,
    manifestTransforms: [
      (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })) }),
    ],
  });
  if (warnings.length > 0) throw new Error(`The offline copy is incomplete: ${warnings.join('; ')}`);
}

export function finishBuild(): AstroIntegration {
  return {
    name: 'fenceline:finish-build',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const dead = deadLinks(fileURLToPath(dir));
        if (dead.length > 0) throw new Error(dead.join('\n'));
        await writeSearchIndex(fileURLToPath(dir));
        await writeOfflineWorker(fileURLToPath(dir));
      },
    },
  };
}
