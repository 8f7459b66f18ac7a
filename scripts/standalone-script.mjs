// `./entry.ts?standalone` is the text of one script for Node, which needs no package but Dawn, Binaryen and QuickJS's binary.
import { build } from 'vite';
import { guestScript } from './guest-script.mjs';

/** @returns {import('vite').Plugin} */
export function standaloneScript() {
  return {
    name: 'fenceline:standalone-script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?standalone')) return undefined;
      const { output } = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        plugins: [guestScript()],
        ssr: { noExternal: true, external: ['webgpu', 'binaryen'] },
        build: {
          ssr: id.replace('?standalone', ''),
          target: 'node20',
          write: false,
          minify: true,
          rolldownOptions: { output: { codeSplitting: false } },
        },
      });
      return { code: `export default ${JSON.stringify(output[0].code)};`, map: { mappings: '' } };
    },
  };
}
