import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveSite, type ServedSite } from '../../src/cli/static-site';

const root = mkdtempSync(join(tmpdir(), 'fenceline-serve-'));
const folder = join(root, 'dist');
let site: ServedSite;

beforeAll(async () => {
  mkdirSync(join(folder, 'glossary'), { recursive: true });
  const files = {
    'site.json': '{"version":1,"base":"/book/"}',
    '404.html': 'missing',
    'glossary/index.html': 'terms',
    'engine.wasm': '',
    '../outside.txt': 'private',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  site = await serveSite(folder, 0);
});

afterAll(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

// `fetch` would tidy the path before sending it.
function request(path: string) {
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port: new URL(site.url).port, path }, async (response) => {
      resolve({
        status: response.statusCode,
        ...response.headers,
        text: (await response.toArray()).join(''),
      });
    }).on('error', reject);
  });
}

test.each([
  ['/', { status: 302, location: '/book/' }],
  ['/book/glossary/?a=1', { status: 200, text: 'terms' }],
  ['/book/engine.wasm', { status: 200, 'content-type': 'application/wasm' }],
  ['/glossary/', { status: 404, text: 'missing' }],
  ['/book/../outside.txt', { status: 404 }],
  ['/book/%2e%2e/outside.txt', { status: 404 }],
  ['/book/%E0%A4%A', { status: 404 }],
  ['/book/%00', { status: 404 }],
])('GET %s', async (path, expected) => {
  expect(await request(path)).toMatchObject(expected);
});

test('a port in use is refused', async () => {
  await expect(serveSite(folder, Number(new URL(site.url).port))).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});
