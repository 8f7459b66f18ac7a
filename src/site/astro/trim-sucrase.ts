import type { Plugin } from 'vite';

/** Sucrase calls these only for options that the sandbox never gives. */
const UNUSED = [
  'CJSImportProcessor',
  'computeSourceMap',
  'parser/plugins/flow',
  'parser/plugins/jsx/index',
  'parser/plugins/jsx/xhtml',
  ...[
    'CJSImport',
    'Flow',
    'JestHoist',
    'JSX',
    'NumericSeparator',
    'OptionalCatchBinding',
    'OptionalChainingNullish',
    'ReactDisplayName',
    'ReactHotLoader',
  ].map((name) => `transformers/${name}Transformer`),
  // It checks those options at run time.
  'Options',
];

/** Leaves out of the site Sucrase's support for CommonJS, Flow, Jest, React, old JavaScript and source maps. */
export function trimSucrase(): Plugin {
  return {
    name: 'fenceline:trim-sucrase',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    transform(code, id) {
      if (!UNUSED.some((path) => id.endsWith(`/sucrase/dist/esm/${path}.js`))) return undefined;
      const stubs = Array.from(code.matchAll(/^export function (\w+)/gm), ([start]) => `${start}() {}`);
      return { code: [...stubs, 'export default undefined;'].join('\n'), map: null };
    },
  };
}
