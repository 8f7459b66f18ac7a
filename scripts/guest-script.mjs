// Code that runs inside the sandbox is written as modules, and imported as text:
// - `./entry.ts?script` is that module and all that it imports as one script, whose exports are in `exported`;
// - `./entry.ts?modules` is the same bundle before it is joined: the names that it exports, and each module's code.
// A module named `given` is only declared. The host supplies what it exports.
import { basename } from 'node:path';
import { rolldown } from 'rolldown';

const FORMS = {
  script: {
    output: { format: 'iife', name: 'exported', globals: () => 'given', minify: true },
    value: ({ code }) => code,
  },
  modules: {
    // A program's work is counted, so a library must run as it is written.
    input: { optimization: { inlineConst: false } },
    output: { minify: false, comments: false },
    value: ({ exports, modules }) => ({
      exports,
      modules: Object.entries(modules).map(([path, { code }]) => ({
        file: basename(path),
        code: code ?? '',
      })),
    }),
  },
};

/** @returns {import('vite').Plugin} */
export function guestScript() {
  return {
    name: 'fenceline:guest-script',
    enforce: 'pre',
    async load(id) {
      const [, entry, query] = /^(.+)\?(script|modules)$/.exec(id) ?? [];
      if (!entry) return undefined;
      const { input, output, value } = FORMS[query];
      const bundle = await rolldown({ input: entry, external: /\/given$/, treeshake: false, ...input });
      const [chunk] = (await bundle.generate(output)).output;
      await bundle.close();
      for (const path of chunk.moduleIds) if (!path.startsWith('\0')) this.addWatchFile(path);
      return `export default ${JSON.stringify(value(chunk))};`;
    },
  };
}
