// Windows programs on Linux: MinGW builds them, and Wine runs them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Image } from './pictures';

export const MINGW = 'x86_64-w64-mingw32-g++-posix';
/** Wine takes seconds to set up a prefix, so those are kept. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fenceline');

/** The `webgpu` package carries Microsoft's own FXC and DXC. */
export const microsoftLibrary = (name: string) => resolve(`node_modules/webgpu/dist/win32-x64/${name}.dll`);

/** The programs of one prefix share a desktop. */
export function wineEnvironment(prefix: string) {
  mkdirSync(CACHE, { recursive: true });
  return {
    ...process.env,
    WINEPREFIX: join(CACHE, prefix),
    WINEDEBUG: '-all',
    // Microsoft's FXC and not Wine's, and neither .NET, a browser nor a debugger that waits after a crash.
    WINEDLLOVERRIDES: 'd3dcompiler_47=n;mscoree,mshtml,winedbg.exe=',
  };
}

/** A screen in memory, on which Direct3D 12 draws in software. It keeps its pixels in `folder`. */
export async function openScreen(folder: string) {
  const server = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1400x800x24',
    '-fbdir',
    folder,
    '-nocursor',
    '-noreset',
  ]);
  const [number] = await once(server.stdout, 'data');
  return {
    environment: {
      ...wineEnvironment('wine-desktop'),
      DISPLAY: `:${Number(number)}`,
      VK_ICD_FILENAMES: '/usr/share/vulkan/icd.d/lvp_icd.x86_64.json',
    },
    picture(): Image {
      const dump = readFileSync(join(folder, 'Xvfb_screen0'));
      const field = (index: number) => dump.readUInt32BE(4 * index);
      const [headerBytes, width, height, colours] = [0, 4, 5, 19].map(field);
      const pixels = dump.subarray(headerBytes + 12 * colours);
      for (let at = 0; at < pixels.length; at += 4)
        [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
      return { width, height, pixels };
    },
    close: () => server.kill(),
  };
}
