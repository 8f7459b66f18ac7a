// Every npm script starts here: `node scripts/run.mjs TASK [ARGUMENTS…]`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureChromium, ensureDebianPackage, ensureNode, ensurePackages, stop } from './toolchain.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const COMMAND = 'src/cli/fenceline.ts';
/** Where the tests' one build is laid out, as in the package. */
const STAGE = 'build/package';

async function run(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', cwd: root, ...options });
  const forward = (signal) => child.kill(signal);
  process.on('SIGTERM', forward);
  const [status] = await once(child, 'exit');
  process.off('SIGTERM', forward);
  if (status !== 0) process.exit(status ?? 1);
}

async function runBundled(entry, args) {
  await run('node', ['scripts/bundle.mjs', entry]);
  const bundle = join(root, 'build', entry.replace(/^src\//, '').replace(/\.ts$/, '.js'));
  await run('node', ['--enable-source-maps', bundle, ...args], { cwd: process.env.INIT_CWD ?? root });
}

function atMostOnce(action) {
  let result;
  return () => (result ??= action());
}

const stageCommand = atMostOnce(() => {
  process.env.FENCELINE_DIST = `${STAGE}/dist`;
  // Before version 11, `npm pack` runs `prepare` even when told not to.
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} };
  mkdirSync(STAGE, { recursive: true });
  writeFileSync(`${STAGE}/package.json`, JSON.stringify(manifest));
  return run('node', ['scripts/bundle.mjs', COMMAND, `${STAGE}/build/cli`]);
});

// Under a sub-path every test also shows that no address leaves it. The root is tried with the package.
const stageSite = atMostOnce(() =>
  run('astro', ['build', '--outDir', `${STAGE}/dist`], {
    env: { ...process.env, FENCELINE_BASE: 'courses/gfx' },
  }),
);

function ensureHeaders() {
  ensureDebianPackage('directx-headers-dev', '/usr/include/directx/d3d12.h');
  ensureDebianPackage('mingw-w64-common', '/usr/share/mingw-w64/include/dxgi.h');
}

const tasks = {
  async start(args) {
    await tasks.build([]);
    await tasks.fenceline(['serve', ...args]);
  },
  dev: (args) => run('astro', ['dev', ...args]),
  build: (args) => run('astro', ['build', ...args]),
  lint: (args) => run('eslint', args),
  async types() {
    await run('astro', ['check', '--minimumSeverity', 'error']);
    await run('node', ['scripts/declare-globals.mjs']);
    // Code inside the sandbox has other globals than the site, so it is checked apart.
    for (const project of ['src/sandbox/guest', 'src/sandbox/library', 'content'])
      await run('tsc', ['-p', project]);
  },
  async test() {
    for (const task of ['lint', 'types', 'test:unit', 'test:slow', 'test:browser', 'test:package'])
      await tasks[task]([]);
  },
  async prepare() {
    await tasks.build([]);
    await run('node', ['scripts/bundle.mjs', COMMAND]);
  },
  'test:unit'(args) {
    ensureChromium();
    ensureHeaders();
    return run('vitest', ['run', '--project', 'unit', ...args]);
  },
  async 'test:slow'(args) {
    ensureChromium();
    ensureDebianPackage('g++', 'g++');
    ensureHeaders();
    ensureDebianPackage('libvkd3d-dev', '/usr/include/vkd3d/vkd3d.h');
    ensureDebianPackage('libvulkan-dev', '/usr/include/vulkan/vulkan.h');
    ensureDebianPackage('wine', 'wine');
    ensureDebianPackage('g++-mingw-w64-x86-64-posix', 'x86_64-w64-mingw32-g++-posix');
    ensureDebianPackage('cmake', 'cmake');
    ensureDebianPackage('make', 'make');
    ensureDebianPackage('xvfb', 'Xvfb');
    ensureDebianPackage('mesa-vulkan-drivers', '/usr/share/vulkan/icd.d/lvp_icd.x86_64.json');
    await stageCommand();
    await run('vitest', ['run', '--project', 'slow', ...args]);
  },
  async 'test:browser'(args) {
    ensureChromium();
    ensureDebianPackage('firefox-esr', process.env.FENCELINE_FIREFOX ?? 'firefox-esr');
    await Promise.all([stageCommand(), stageSite()]);
    await run('playwright', ['test', ...args]);
  },
  async 'test:package'(args) {
    ensureChromium();
    await Promise.all([stageCommand(), stageSite()]);
    await run('vitest', ['run', '--project', 'package', ...args]);
  },
  bench(args) {
    ensureChromium();
    return runBundled('bench/main.ts', args);
  },
  pictures(args) {
    ensureChromium();
    return runBundled('scripts/pictures.ts', args);
  },
  fenceline: (args) => runBundled(COMMAND, args),
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(tasks, name)) stop(`no task "${name}"; the tasks are ${Object.keys(tasks).join(', ')}.`);
process.chdir(root);
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.FENCELINE_FIRST_PATH ??= process.env.PATH;
ensureNode();
ensurePackages();
await run('node', ['scripts/schema/generate.ts']);
if (name !== 'lint' && name !== 'types') await run('node', ['scripts/cpp-kit.ts']);
await tasks[name](args);
