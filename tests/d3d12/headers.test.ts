// Names and numbers against Debian's directx-headers-dev.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CALLS } from '../../src/d3d12/calls';
import { CONSTANTS } from '../../src/d3d12/constants';
import { RULES } from '../../src/findings/rules';
import { UNCOVERED } from '../../src/d3d12/uncovered';

const header = (name: string) => readFileSync(`/usr/include/directx/${name}`, 'utf8');

/** Added to D3D12 after the header that Debian 12 ships. */
const NEWER = {
  GPU_BASED_VALIDATION_STRUCTURED_BUFFER_STRIDE_MISMATCH: 1387,
  FENCE_ZERO_WAIT: 1424,
  NON_COMMON_RESOURCE_IN_COPY_QUEUE: 1431,
};

test('each rule has the number of its real message, and ours have names that D3D12 does not use', () => {
  const found = [...header('d3d12sdklayers.h').matchAll(/D3D12_MESSAGE_ID_(\w+)\s*= (\d+)/g)];
  const real = { ...NEWER, ...Object.fromEntries(found.map(([, name, id]) => [name, Number(id)])) };
  expect(Object.entries(RULES).filter(([name, { id }]) => id !== real[name])).toEqual([]);
});

test('each constant has its real value', () => {
  const notInTheseHeaders = /^(DXGI_(?!FORMAT)|WAIT_|INFINITE|UINT64_MAX|D3D12_FLOAT32_MAX)/;
  const assertions = Object.entries(CONSTANTS)
    .filter(([name]) => !notInTheseHeaders.test(name))
    .map(([name, value]) => `static_assert((unsigned)(${name}) == ${value}u, "${name}");`);
  const input = ['#include <wsl/winadapter.h>', '#include <directx/d3d12.h>', ...assertions].join('\n');
  expect(assertions.length).toBeGreaterThan(400);
  execFileSync('g++', ['-fsyntax-only', '-I/usr/include/wsl/stubs', '-x', 'c++', '-'], { input });
});

test('each method of a D3D12 interface exists in D3D12', () => {
  const d3d12 = header('d3d12.h');
  const methods = Object.entries(CALLS)
    .filter(([kind]) => kind.startsWith('ID3D12'))
    .flatMap(([, calls]) => Object.keys(calls));
  expect(methods.filter((method) => !d3d12.includes(`*${method} )`))).toEqual([]);
});

test('the model answers exactly the calls that api.d.ts declares', () => {
  const api = readFileSync('src/d3d12/api.d.ts', 'utf8');
  const methodsOf = (kind: string) => {
    const [, parent, body] = new RegExp(`^interface ${kind}(?: extends (\\w+))? \\{\\n([^]*?)^\\}`, 'm').exec(
      api,
    );
    return [
      ...(parent ? methodsOf(parent) : []),
      ...[...body.matchAll(/^ {2}(\w+)\(/gm)].map(([, name]) => name),
    ];
  };
  const uncovered = Object.values(UNCOVERED).flatMap(Object.keys);
  for (const [kind, calls] of Object.entries(CALLS)) {
    const declared =
      kind === 'globals'
        ? [...api.matchAll(/^declare function (\w+)/gm)].map(([, name]) => name)
        : methodsOf(kind);
    expect(
      Object.keys(calls)
        .filter((name) => !uncovered.includes(name))
        .sort(),
    ).toEqual(declared.sort());
  }
});
