import { defineConfig } from 'vitest/config';
import { guestScript } from './scripts/guest-script.mjs';

export default defineConfig({
  plugins: [guestScript()],
  test: {
    include: ['tests/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Its key would miss an edit of any file that the guest's script imports.
    fsModuleCache: false,
  },
});
