import { relative } from 'node:path';
import type { Plugin } from 'vite';

/** Pages read programs, shaders and exercises from disk, where Vite cannot see that they depend on them. */
export function reloadOnContent(): Plugin {
  return {
    name: 'fenceline:reload-on-content',
    configureServer({ watcher, environments }) {
      watcher.on('all', (_event, path) => {
        if (!/^(content|shaders)[\\/]/.test(relative('.', path)) || path.endsWith('.mdx')) return;
        // Astro then forgets what `getStaticPaths` returned, so a new exercise gets its page.
        for (const name of ['ssr', 'prerender']) environments[name]?.hot.send('astro:content-changed', {});
        environments.client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
