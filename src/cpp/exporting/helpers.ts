// The headers that Fenceline provides and a compiler on Windows does not.
import { withoutPackageFolders } from '../includes';
import { joinPath, leavesRoot } from '../paths';
import { Tree } from '../planning/tree';

const FILES = import.meta.glob<string>(
  [
    '../include/{book,d3dx12,pix3,directx*}.h',
    '../include/book/*.h',
    '../include/fenceline/d3dx12.h',
    '../include/fenceline/{d3dx12,math}/*.h',
  ],
  { eager: true, query: '?raw', import: 'default' },
);
const HEADERS = new Tree(
  Object.keys(FILES).map((path) => path.replace('../include/', '')),
  (path) => FILES[`../include/${path}`],
);

/** The SDK has DirectXMath, and MinGW only a few of its types. */
const ONLY_FOR_MINGW = /^directx\w+\.h$/;
/** The SDK's d3d12.h also declares the debug layer, and MinGW's does not. */
const WITH_DEBUG_LAYER = '#include_next <d3d12.h>\n#include <d3d12sdklayers.h>\n';

/** Microsoft's packages also split d3dx12.h. */
const plainName = (name: string): string =>
  withoutPackageFolders(name).replace(/^d3dx12_\w+\.h$/i, 'd3dx12.h');

/** For what a program includes and does not have, the files that belong in its include folder. */
export function helpersFor(missing: string[]): Record<string, string> {
  const helpers: Record<string, string> = {};
  for (const name of missing.map((written) => joinPath('', written))) {
    const plain = plainName(name);
    if (plain !== name && !leavesRoot(name)) helpers[name] = `#include <${plain}>\n`;
    if (/^d3dx?12\.h$/i.test(plain)) helpers['mingw/d3d12.h'] = WITH_DEBUG_LAYER;
    const header = HEADERS.find(plain);
    if (!header) continue;
    const folder = ONLY_FOR_MINGW.test(header) ? 'mingw/math' : '';
    // Our names are in lower case, which matters to a compiler on Linux.
    if (folder) helpers[`mingw/${plain}`] = `#include "math/${header}"\n`;
    for (const path of HEADERS.reach([header], [''])) helpers[joinPath(folder, path)] = HEADERS.text(path);
  }
  return helpers;
}
