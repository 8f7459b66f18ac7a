import { relative } from 'node:path';
import type { Plugin } from 'vite';

/** Pages read programs, shaders and exercises from disk, where Vite cannot see that they depend on them. */
export function reloadOnContent(): Plugin {
  return {
    name: 'fenceline:reload-on-content',
    configureServer({ watcher, environments }) {
      watcher.on('all', (event, path) => {
        if (!/^(content|shaders)[\\/]/.test(relative('.', path)) || path.endsWith('.mdx')) return;
        // Figures are found by a glob, which is not read again when a file joins it.
        if (event === 'add' && path.includes('figures')) {
          for (const { moduleGraph, hot } of Object.values(environments)) {
            moduleGraph.invalidateAll();
            hot.send({ type: 'full-reload' });
          }
        }
        // Astro then forgets what `getStaticPaths` returned, so a new exercise gets its page.
        for (const name of ['ssr', 'prerender']) environments[name]?.hot.send('astro:content-changed', {});
        environments.client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
