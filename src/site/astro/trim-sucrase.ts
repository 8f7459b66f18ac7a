import type { Plugin } from 'vite';

/** Sucrase reaches these only for options that the sandbox never gives. */
const UNUSED =
  /\/sucrase\/dist\/esm\/.*\b(CJSImport(Processor|Transformer)|(Flow|JestHoist|ReactDisplayName|ReactHotLoader)Transformer|computeSourceMap|xhtml)\.js$/;

/** Leaves out of the site Sucrase's support for CommonJS, Flow, Jest, React and source maps. */
export function trimSucrase(): Plugin {
  return {
    name: 'fenceline:trim-sucrase',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    load: (id) => (UNUSED.test(id) ? 'export default undefined;' : undefined),
  };
}
