import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { register } from '../../src/cli/commands/hlsl';
import { UsageError } from '../../src/cli/output';

const folder = mkdtempSync(join(tmpdir(), 'fenceline-hlsl-'));
afterAll(() => rmSync(folder, { recursive: true }));

mkdirSync(join(folder, 'src'));
writeFileSync(join(folder, 'común.hlsli'), '\uFEFFcbuffer Light { float3 colour; float2 size; };\r\n');
writeFileSync(
  join(folder, 'src/a.hlsl'),
  '#include "../común.hlsli"\nfloat4 PS() : SV_Target { return size.x * K; }',
);

async function run(file: string, ...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  register(program);
  try {
    await program.parseAsync(['hlsl', join(folder, file), '--json', ...args], { from: 'user' });
    return { status: process.exitCode ?? 0, ...JSON.parse(log.mock.calls.join('')) };
  } finally {
    process.exitCode = undefined;
    log.mockRestore();
  }
}

test('prints the WGSL and the cbuffer layouts', async () => {
  expect(await run('src/a.hlsl', '--entry', 'PS', '--stage', 'ps', '-D', 'K=2.5')).toMatchObject({
    status: 0,
    wgsl: expect.stringContaining('* 2.5'),
    diagnostics: [],
    cbuffers: [
      {
        name: 'Light',
        size: 32,
        members: [
          { name: 'colour', offset: 0 },
          { name: 'size', offset: 16 },
        ],
      },
    ],
  });
});

test('a compile error gives status 1', async () => {
  expect(await run('src/a.hlsl', '--entry', 'PS', '--stage', 'ps')).toMatchObject({
    status: 1,
    wgsl: null,
    diagnostics: [{ line: 2, column: 43, message: expect.stringContaining("'K'") }],
  });
});

test('a missing file, an unknown stage and a malformed macro are unusable', async () => {
  await expect(run('none.hlsl', '--stage', 'ps')).rejects.toThrow(UsageError);
  await expect(run('src/a.hlsl', '--stage', 'ds')).rejects.toThrow(/vs, gs, ps, cs/);
  await expect(run('src/a.hlsl', '--stage', 'ps', '-D', '=1')).rejects.toThrow(/NAME=VALUE/);
});
