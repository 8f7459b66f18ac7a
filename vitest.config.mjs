import { defineConfig } from 'vitest/config';
import { guestScript } from './scripts/guest-script.mjs';
import { apiSchema } from './scripts/schema/plugin.ts';

/** Sweeps of the whole book, long runs on the GPU, and whatever needs a C++ compiler or the built command. */
const SLOW = [
  'tests/content/**/*.test.ts',
  'tests/{binding,signatures}/chapters.test.ts',
  'tests/course/{book,commands,gradescope}.test.ts',
  'tests/cpp/**/!(*.unit).test.ts',
  'tests/d3d12/headers.test.ts',
  'tests/gpu/player.test.ts',
  'tests/hlsl/{fuzz,microsoft,random}.test.ts',
  'tests/light/{bugs,sky-light}.test.ts',
  'tests/n-body/kernels.test.ts',
  'tests/{project,sandbox}/command.test.ts',
  'tests/signatures/vkd3d.test.ts',
];
const PACKAGE = ['tests/package/**/*.test.ts'];

const project = (name, include, exclude = []) => ({ extends: true, test: { name, include, exclude } });

export default defineConfig({
  plugins: [apiSchema(), guestScript()],
  test: {
    // The first takes whatever the others leave, so that no test can fall between them.
    projects: [
      project('unit', ['tests/**/*.test.ts'], [...SLOW, ...PACKAGE]),
      project('slow', SLOW),
      project('package', PACKAGE),
    ],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Its key would miss an edit of any file that the guest's script imports.
    fsModuleCache: false,
  },
});
