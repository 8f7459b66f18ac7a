// Our Win32 declarations against MinGW's, by assertions that its compiler checks.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINGW } from '../support/wine';

const read = (...names: string[]) =>
  names.map((name) => readFileSync(`src/cpp/include/${name}.h`, 'utf8')).join('\n');
const ours = read(
  ...['absent', 'errors', 'files', 'system', 'window', 'window-constants'].map((name) => `fenceline/${name}`),
  ...['windows', 'sdkddkver', 'd3d11', 'shellscalingapi', 'strsafe', 'xinput', 'wincodec'],
);
const NOT_IN_MINGW = ['FACILITY_GRAPHICS', 'FACILITY_DXGI', 'WICBitmapInterpolationModeHighQualityCubic'];
const all = (pattern: RegExp, text = ours) => [...text.matchAll(pattern)].map((found) => found.slice(1));

function complaintsAbout(assertions: string[]) {
  const input = [
    '#define _WIN32_WINNT 0x0A00',
    ...'windows shlwapi strsafe d3d11 dwmapi roapi shellscalingapi xinput wincodec'
      .split(' ')
      .map((name) => `#include <${name}.h>`),
    '#include <type_traits>',
    ...assertions.map((each) => `static_assert(${each}, "${each}");`),
  ].join('\n');
  const { stderr, status } = spawnSync(MINGW, ['-std=c++17', '-fsyntax-only', '-w', '-xc++', '-'], {
    input,
    encoding: 'utf8',
  });
  return status === 0 ? [] : stderr.split('\n').filter((line) => line.includes('error'));
}

test('each constant has its real value', () => {
  const constants = [
    ...all(/\b([A-Z]\w+) = (?:\w+\()?(-?\d\w*)\)?(?=[,;]| })/g).filter(
      ([name]) => name !== 'Char' && !NOT_IN_MINGW.includes(name),
    ),
    ...all(/^#define ([A-Z_]\w+) (\d\w*)$/gm).filter(([name]) => !name.startsWith('WINAPI_')),
  ];
  expect(constants.length).toBeGreaterThan(400);
  expect(complaintsAbout(constants.map(([name, value]) => `DWORD(${name}) == DWORD(${value})`))).toEqual([]);
});

test('each structure has its real fields, in their order and with their types', () => {
  const templates = Object.fromEntries(all(/^FENCELINE_A_AND_W_TYPES\((\w+), (\w+)\)/gm));
  const structures = all(/struct (\w+) \{([^{}]+)\}/g).map(([name, body]) => {
    const real = name in templates ? `${templates[name]}W` : name;
    const fields = all(/\s*((?:const )?\w+\*?) ([^;]+);/g, body.replaceAll('Char', 'wchar_t')).flatMap(
      ([type, list]) =>
        list
          .split(', ')
          .map((each) => ({ type: type + each.replace(/\w+/, ''), field: /\w+/.exec(each)![0] })),
    );
    return fields.flatMap(({ type, field }, at) => [
      // DEVMODE has this one in a union, as a POINTL.
      ...(field === 'dmPosition' ? [] : [`std::is_same_v<decltype(${real}::${field}), ${type}>`]),
      ...(at > 0 ? [`offsetof(${real}, ${fields[at - 1].field}) < offsetof(${real}, ${field})`] : []),
    ]);
  });
  expect(structures.length).toBeGreaterThan(15);
  expect(complaintsAbout(structures.flat())).toEqual([]);
});

test('windows.h maps each function that has a narrow and a wide form', () => {
  const mapped = all(/^#define (\w+) FENCELINE_A_OR_W\(\1\)/gm).flat();
  const twofold = all(/^FENCELINE_A_AND_W\([^,]+, (\w+),/gm).flat();
  expect(twofold.filter((name) => !mapped.includes(name))).toEqual(['GetMessage']);
});
