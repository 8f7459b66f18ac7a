import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { register } from '../../src/cli/commands/root-signature';

function run(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride();
  register(program);
  program.parse(['root-signature', ...args], { from: 'user' });
  return { status: process.exitCode ?? 0, output: log.mock.calls.join('\n') };
}

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

test.each([
  ['CBV(b0), DescriptorTable(SRV(t0)), StaticSampler(s0)', 0, 3, []],
  ['RootConstants(num32BitConstants = 65, b0)', 1, 65, [{ line: 1, column: 1 }]],
  ['CBV(b0', 1, null, [{ line: 1, column: 7 }]],
])('%s exits with %i', (text, expected, dwords, diagnostics) => {
  const { status, output } = run(text, '--json');
  expect({ status, ...JSON.parse(output) }).toMatchObject({ status: expected, dwords, diagnostics });
});

test('a person gets a table of slots', () => {
  const { output } = run('CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 4, space = 1))');
  expect(output).toMatch(/1 +1 +table +ALL +t0–t3 space1\n\nValid: 3 of 64/);
});

test('the target version decides the code that is printed', () => {
  expect(run('CBV(b0)', '--target', '1.0', '--print', 'cpp').output).toContain('desc.Init_1_0(1, parameters');
});
