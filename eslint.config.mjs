import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MAY_IMPORT = {
  text: [],
  findings: [],
  schedule: ['text'],
  hlsl: ['text'],
  d3d12: ['findings', 'text', 'schedule', 'hlsl'],
  sandbox: ['worker', 'findings', 'text', 'd3d12', 'schedule', 'hlsl'],
  gpu: ['findings', 'text', 'd3d12', 'hlsl'],
  course: ['worker', 'findings', 'sandbox', 'gpu', 'd3d12', 'schedule', 'hlsl', 'cell', 'text'],
};
const LAYERS = [...Object.keys(MAY_IMPORT), 'cell', 'cli', 'pages', 'layouts', 'components'];

const oneWayImports = Object.entries(MAY_IMPORT).map(([layer, allowed]) => {
  const forbidden = LAYERS.filter((other) => other !== layer && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
    message: `src/${layer} may import ${allowed.join(', ') || 'no other layer'}.`,
  };
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'build', '.astro', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,components,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/{schedule,hlsl,d3d12}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process'] },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['groupBy', 'withResolvers', 'fromAsync'].map((property) => ({
          property,
          message: 'The installed command runs on Node 20, which lacks this.',
        })),
      ],
    },
  },
  {
    // A new command of the trace must not fall silently through what plays it or compares it.
    files: ['src/{gpu,course}/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/switch-exhaustiveness-check': 'error' },
  },
  {
    // Sync programs are scripts: a name may be there for a misuse, an exercise or the reader to use.
    files: [
      'content/**/*.ts',
      'bench/programs/**',
      'src/sandbox/{guest,library}/**',
      'src/d3d12/api.d.ts',
    ],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'no-empty': 'off', 'prefer-const': 'off' },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'fc.assert is asynchronous: await it, or the test passes whatever happens.',
        },
      ],
    },
  },
  oneWayImports,
);
