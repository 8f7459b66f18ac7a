import { afterAll, expect, test } from 'vitest';
import { packedCommand } from '../course/command';
import { frameLoop, WAIT } from './support';

const { run, json, write, remove } = packedCommand();
afterAll(remove);

write({
  'right.ts': `\uFEFF// é\r\n${frameLoop(WAIT).replaceAll('\n', '\r\n')}`,
  'wrong.ts': frameLoop(''),
  'own/main.ts': `D3DCompileFromFile('shaders/fill.hlsl', 'Fill', 'cs_5_1');`,
  'own/shaders/fill.hlsl': '#include "../size.hlsli"\n[numthreads(SIZE, 1, 1)] void Fill() {}',
  'own/size.hlsli': '#define SIZE 8',
});

test('a correct program passes, as an editor on Windows saves it', async () => {
  expect(await run(['check', 'right.ts'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^pass: /),
  });
});

test('a wrong one fails, with its rule, line and replay', async () => {
  const { status, stdout } = await run(['check', 'wrong.ts', '--json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      verdict: 'fail',
      coverage: expect.stringMatching(/^(exhaustive|bounded|sampled)$/),
      schedules: expect.any(Number),
      findings: [
        {
          rule: 'COMMAND_ALLOCATOR_SYNC',
          line: 8,
          message: expect.any(String),
          replay: expect.stringMatching(/^1-5-/),
        },
      ],
    },
  ]);
});

test('shaders and their includes are found beside the program', async () => {
  expect(await json('check', 'own/main.ts')).toMatchObject({ verdict: 'pass', findings: [] });
});

test.each([[['none.ts']], [['own']], [['right.ts', '--frames', '0']]])('%j is unusable', async (args) => {
  const { status, stdout } = await run(['check', ...args, '--json']);
  expect([status, JSON.parse(stdout)]).toEqual([2, { error: expect.any(String) }]);
});
