import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { expect, onTestFinished, test } from 'vitest';
import { inChildProcess } from '../../src/worker/child-process';
import { WorkerClient } from '../../src/worker/client';

test('a child that serves late still hears the first call, and one that dies is replaced', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'child-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [input, file] = [join(folder, 'child.js'), join(folder, 'child.mjs')];
  writeFileSync(
    input,
    `import { serveParent } from ${JSON.stringify(resolve('src/worker/child-process.ts'))};
    setTimeout(() => serveParent({ id: () => process.pid, die: () => process.exit(3) }), 50);`,
  );
  await build({ input, platform: 'node', output: { file } });
  const client = new WorkerClient<{ id(): number; die(): void }>({
    subject: 'The child',
    start: inChildProcess(file),
  });
  onTestFinished(() => client.cancel());

  const first = await client.call((api) => api.id());
  expect(await client.call((api) => api.id())).toBe(first);
  await expect(client.call((api) => api.die())).rejects.toThrow('The child crashed (3).');
  expect(await client.call((api) => api.id())).not.toBe(first);
});
