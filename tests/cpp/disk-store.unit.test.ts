import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { diskStore } from '../../src/cpp/disk-store';

const top = mkdtempSync(join(tmpdir(), 'fenceline-store-'));
afterAll(() => rmSync(top, { recursive: true }));
const unit = { bytes: new Uint8Array(randomBytes(1000)), diagnostics: [] };

test('a unit comes back only whole, and only to the compiler that made it', async () => {
  const folder = join(top, 'whole');
  await diskStore(folder, 'old').set('a', unit);
  expect(await diskStore(folder, 'old').get('a')).toEqual(unit);
  expect(await diskStore(folder, 'new').get('a')).toBeUndefined();
  truncateSync(join(folder, 'old-a'), 500);
  expect(await diskStore(folder, 'old').get('a')).toBeUndefined();
});

test('what was used longest ago makes room', async () => {
  const folder = join(top, 'small');
  const store = diskStore(folder, 'm', 2500);
  for (const [age, key] of ['a', 'b'].entries()) {
    await store.set(key, unit);
    utimesSync(join(folder, `m-${key}`), age, age);
  }
  await store.get('a');
  await store.set('c', unit);
  expect(readdirSync(folder)).toEqual(['m-a', 'm-c']);
});

test('a folder that cannot be written loses only time', async () => {
  writeFileSync(join(top, 'file'), '');
  const store = diskStore(join(top, 'file/cpp'), 'm');
  await store.set('a', unit);
  expect(await store.get('a')).toBeUndefined();
});
