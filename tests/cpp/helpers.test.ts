// Our d3dx12.h and DirectXMath.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSession } from '../../src/sandbox';
import { MINGW } from '../support/wine';

const FOLDER = 'tests/cpp/helpers';
const OURS = 'src/cpp/include';
const read = (name: string) => readFileSync(join(FOLDER, name), 'utf8');

test.each(['maths.cpp', 'uploads.cpp'])('the checks of %s hold', async (main) => {
  const program = { source: read(main), files: { 'check.h': read('check.h') }, cpp: { main } };
  const session = await openSession(program, { strategy: { kind: 'timed' } });
  onTestFinished(() => session.close());
  const { findings, log } = await session.advance();
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(log.map(({ text }) => text)).toEqual(['done']);
});

test("d3dx12.h makes the same bytes as Microsoft's", () => {
  const scratch = mkdtempSync(join(tmpdir(), 'fenceline-d3dx12-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const linesWith = (header: string) => {
    const built = join(scratch, 'program');
    execFileSync('g++', [
      ...['-std=c++17', '-ftrivial-auto-var-init=zero', `-DHEADER="${header}"`, '-iquote', '.'],
      ...['-isystem', '/usr/include/wsl/stubs', '-isystem', '/usr/include/directx'],
      ...[join(FOLDER, 'd3dx12.cpp'), '-o', built],
    ]);
    return execFileSync(built, { encoding: 'utf8' }).split('\n');
  };
  const theirs = linesWith('/usr/include/directx/d3dx12.h');
  expect(theirs.length).toBeGreaterThan(150);
  expect(linesWith(`${OURS}/d3dx12.h`)).toEqual(theirs);
});

test('MinGW compiles them all without a warning', () => {
  const headers = ['d3dx12', 'directxcollision', 'directxcolors', 'directxpackedvector'];
  const input = headers.map((name) => `#include "${OURS}/${name}.h"\n`).join('');
  const flags = ['-std=c++17', '-Wall', '-Wextra', '-Werror', '-fsyntax-only', '-xc++', '-'];
  expect(() => execFileSync(MINGW, flags, { input })).not.toThrow();
});
