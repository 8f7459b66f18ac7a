// `import text from './entry.ts?script'` gives that module and all that it imports as the text of one script,
// whose exports are in the variable `exported`. The runtime inside the sandbox is loaded in this way.
import { rolldown } from 'rolldown';

const QUERY = '?script';

/** @returns {import('vite').Plugin} */
export function guestScript() {
  return {
    name: 'fenceline:guest-script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const bundle = await rolldown({ input: id.slice(0, -QUERY.length), treeshake: false });
      const [{ code, moduleIds }] = (
        await bundle.generate({ format: 'iife', name: 'exported', minify: true })
      ).output;
      await bundle.close();
      for (const path of moduleIds) if (!path.startsWith('\0')) this.addWatchFile(path);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
