// A program leaves for Windows: it is exported, built by CMake and MinGW, and run under Wine.
import { execFile } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { packedCommand } from '../course/command';
import { changedShare, readImage, type Image } from '../support/pictures';
import { microsoftLibrary, MINGW, openScreen } from '../support/wine';

const PROGRAM = resolve('tests/cpp/exported');
const OPTIONS = ['--root', PROGRAM, '-D', 'GREETING="${HOME} #1 \\\\ $<0:>"'];
/** Two rasterisers may differ at edges. */
const MOST_CHANGED = 0.005;

const execute = promisify(execFile);
const { folder, run, json, remove } = packedCommand();
afterAll(remove);

/** The part of the screen that starts where the wanted picture's first row does. */
function windowIn(screen: Image, { width, height, pixels }: Image) {
  const all = Buffer.from(screen.pixels as Uint8Array);
  const start = all.indexOf(Uint8Array.from({ length: 3 }, (_, channel) => pixels[channel]));
  const rows = Array.from({ length: height }, (_, y) => start + 4 * y * screen.width);
  return Buffer.concat(rows.map((at) => all.subarray(at, at + 4 * width)));
}

test(
  'an exported program draws under Wine what it draws here, and closes',
  { timeout: 300_000 },
  async () => {
    const screen = await openScreen(folder);
    const shell = { cwd: folder, env: screen.environment };
    onTestFinished(async () => {
      await execute('wineserver', ['--kill'], shell).catch(() => 'It has ended already.');
      screen.close();
    });
    const build = async () => {
      const out = 'the project (1)';
      expect(await run(['export', PROGRAM, '--out', out, ...OPTIONS])).toMatchObject({ status: 0 });
      copyFileSync(microsoftLibrary('d3dcompiler_47'), join(folder, 'd3dcompiler_47.dll'));
      await execute(
        MINGW,
        [resolve('tests/support/fxc.cpp'), '-static', '-ld3dcompiler', '-o', 'fxc.exe'],
        shell,
      );
      writeFileSync(join(folder, 'fxc'), '#!/bin/sh\nexec wine "$0.exe" "$@"\n', { mode: 0o755 });
      const tools = ['-DCMAKE_SYSTEM_NAME=Windows', `-DCMAKE_CXX_COMPILER=${MINGW}`, `-DFXC=${folder}/fxc`];
      await execute('cmake', ['-S', out, '-B', 'build', ...tools], shell);
      await execute('cmake', ['--build', 'build'], shell);
    };
    const [here] = await Promise.all([
      json('run', PROGRAM, '--out', 'here.png', '--size', '1280x720', '--frames', '1', ...OPTIONS),
      build(),
    ]);
    expect(here.findings).toEqual([]);
    const wanted = await readImage(join(folder, 'here.png'));
    const inTriangle = 4 * (400 * wanted.width + 280);
    expect(wanted.pixels[inTriangle]).toBeGreaterThan(220);

    const cwd = join(folder, 'build/run');
    copyFileSync(microsoftLibrary('d3dcompiler_47'), join(cwd, 'd3dcompiler_47.dll'));
    const running = execute('wine', ['Overlay.exe'], { ...shell, cwd });
    const drawn = vi.waitFor(
      () =>
        expect(changedShare(windowIn(screen.picture(), wanted), wanted.pixels)).toBeLessThan(MOST_CHANGED),
      { timeout: 90_000, interval: 500 },
    );
    await Promise.all([running, drawn.finally(() => writeFileSync(join(cwd, 'close'), ''))]);
  },
);
