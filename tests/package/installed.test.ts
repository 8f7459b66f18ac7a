// Installs the package outside the checkout, as a teacher would, under the Node that `npm test` was started with.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { afterAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.mjs';
import { frameLoop, WAIT } from '../sandbox/support';
import { PACKAGE } from '../support/built';

const TEN_MINUTES = 600_000;
const execute = promisify(execFile);
const root = mkdtempSync(join(tmpdir(), 'fenceline-package-'));
// An empty file hides the system's Vulkan loader, which Debian's Chromium does not bring.
writeFileSync(join(root, 'libvulkan.so.1'), '');
const env = {
  ...process.env,
  PATH: process.env.FENCELINE_FIRST_PATH ?? process.env.PATH,
  LD_LIBRARY_PATH: root,
};
afterAll(() => rmSync(root, { recursive: true }));

const SOURCES = {
  async 'npm pack'() {
    const { stdout } = await execute('npm', ['pack', '--silent', '--pack-destination', root], {
      cwd: PACKAGE,
    });
    return join(root, stdout.trim());
  },
  // npm builds a clone for itself. That is what is tested, and it is the one build for the root of a host.
  'a git URL': async () => `git+${pathToFileURL(process.cwd())}`,
};

describe.concurrent.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  test('check, grade and serve work', { timeout: TEN_MINUTES }, async () => {
    const options = { cwd: join(root, name), env };
    const command = join(options.cwd, 'node_modules/.bin/fenceline');
    const json = async (...args) =>
      JSON.parse((await execute(command, [...args, '--json'], options).catch((failed) => failed)).stdout);
    mkdirSync(options.cwd);
    writeFileSync(join(options.cwd, 'package.json'), '{}');
    writeFileSync(join(options.cwd, 'loop.ts'), frameLoop(WAIT));
    await execute('npm', ['install', '--prefer-offline', '--no-audit', await source()], options);

    expect(await json('check', 'loop.ts', '--frames', '2')).toMatchObject({
      verdict: 'pass',
      coverage: 'exhaustive',
    });

    copyFileSync('content/reference/frame-loop.cpp', join(options.cwd, 'loop.cpp'));
    expect(await json('check', 'loop.cpp', '--frames', '2')).toMatchObject({ verdict: 'pass' });
    expect(globSync('**/kit.json', { cwd: join(options.cwd, 'node_modules/fenceline') })).toEqual([
      'dist/cpp/kit.json',
    ]);

    await json('sample-class', '.', '--students', '3');
    const { students } = await json(
      'grade',
      'assignment.json',
      'submissions.zip',
      '--gradebook',
      'gradebook.csv',
    );
    expect(students.map(({ status }) => status)).toEqual(['graded', 'graded', 'graded']);
    expect(students.flatMap(({ adapters }) => adapters)).not.toEqual([]);

    const browser = await chromium.launch(launchOptions({ webgpu: false }));
    const server = spawn(command, ['serve', '--port', '0'], options);
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
      expect(new URL(url).pathname).toBe(name === 'npm pack' ? '/courses/gfx/' : '/');
      const page = await browser.newPage();
      const missing: string[] = [];
      page.context().on('response', (response) => response.status() >= 400 && missing.push(response.url()));
      await page.goto(`${url}chapters/fences/`);
      await page.locator('[data-cell]').first().scrollIntoViewIfNeeded();
      await page.locator('[data-cell][data-status="running"]').first().waitFor({ timeout: 120_000 });
      expect(missing).toEqual([]);
    } finally {
      await browser.close();
      server.kill();
    }
  });
});
