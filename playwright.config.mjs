import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

// Set FENCELINE_URL to test a site that is already served, such as the dev server. Otherwise the build
// in FENCELINE_DIST, or dist/, is served.
const served = process.env.FENCELINE_URL;
// Workers load this file again, and inherit the run's name.
const run = (process.env.FENCELINE_RUN ??= String(process.pid));
const NO_WEBGPU = '**/*.no-webgpu.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${run}`,
  globalSetup: served ? undefined : './tests/browser/serve-dist.ts',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { viewport: { width: 1360, height: 900 }, screenshot: 'only-on-failure' },
  projects: [
    // A software GPU takes every core it finds, so these run one at a time.
    { name: 'webgpu', workers: 1, testIgnore: NO_WEBGPU, use: { launchOptions: launchOptions() } },
    { name: 'no-webgpu', testMatch: NO_WEBGPU, use: { launchOptions: launchOptions({ webgpu: false }) } },
  ],
});
