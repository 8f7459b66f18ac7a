// The steps that need the finished pages: a check of their links, the search index, then the worker that saves everything.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { deadLinks } from './dead-links.ts';
import { writeOfflineWorker } from './offline-worker.ts';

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
