// Every npm script starts here: `node scripts/run.mjs TASK [ARGUMENTS…]`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureChromium, ensureDebianPackage, ensureNode, ensurePackages, stop } from './toolchain.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

async function run(command, args, cwd = root) {
  const child = spawn(command, args, { stdio: 'inherit', cwd });
  const forward = (signal) => child.kill(signal);
  process.on('SIGTERM', forward);
  const [status] = await once(child, 'exit');
  process.off('SIGTERM', forward);
  if (status !== 0) process.exit(status ?? 1);
}

async function runBundled(entry, args) {
  await run('node', ['scripts/bundle.mjs', entry]);
  const bundle = join(root, 'build', entry.replace(/^src\//, '').replace(/\.ts$/, '.js'));
  await run('node', ['--enable-source-maps', bundle, ...args], process.env.INIT_CWD ?? root);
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
    await run('node', ['scripts/declare-constants.mjs']);
    // Code inside the sandbox has other globals than the site, so it is checked apart.
    for (const project of ['src/sandbox/guest', 'src/sandbox/library', 'content'])
      await run('tsc', ['-p', project]);
  },
  async test() {
    for (const task of ['lint', 'types', 'test:unit', 'test:browser']) await tasks[task]([]);
    await run('vitest', ['run', 'tests/package']);
  },
  async prepare() {
    await tasks.build([]);
    await run('node', ['scripts/bundle.mjs', 'src/cli/fenceline.ts']);
  },
  'test:unit'(args) {
    ensureChromium();
    ensureDebianPackage('g++', 'g++');
    ensureDebianPackage('directx-headers-dev', '/usr/include/directx/d3d12.h');
    ensureDebianPackage('libvkd3d-dev', '/usr/include/vkd3d/vkd3d.h');
    ensureDebianPackage('libvulkan-dev', '/usr/include/vulkan/vulkan.h');
    return run('vitest', ['run', '--exclude', 'tests/package', ...args]);
  },
  async 'test:browser'(args) {
    ensureChromium();
    ensureDebianPackage('firefox-esr', process.env.FENCELINE_FIREFOX ?? 'firefox-esr');
    await tasks.prepare();
    await run('playwright', ['test', ...args]);
  },
  bench(args) {
    ensureChromium();
    return runBundled('bench/main.ts', args);
  },
  pictures(args) {
    ensureChromium();
    return runBundled('scripts/pictures.ts', args);
  },
  fenceline: (args) => runBundled('src/cli/fenceline.ts', args),
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(tasks, name)) stop(`no task "${name}"; the tasks are ${Object.keys(tasks).join(', ')}.`);
process.chdir(root);
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.FENCELINE_FIRST_PATH ??= process.env.PATH;
ensureNode();
ensurePackages();
await tasks[name](args);
