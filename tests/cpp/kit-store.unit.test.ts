import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchKit, KitReader, missingFrom } from '../../src/cpp/kit-store';

afterEach(() => vi.unstubAllGlobals());

function setUp() {
  const [site, held, fetched] = [new Map<string, BodyInit>(), new Map<string, Blob>(), [] as string[]];
  const nameOf = (url: string) => url.split('/').at(-1)!;
  const cache = {
    match: async (url) => (held.has(url) ? new Response(held.get(url)) : undefined),
    put: async (url, response) => void held.set(url, await response.blob()),
    keys: async () => [...held.keys()].map((url) => ({ url })),
    delete: async ({ url }) => held.delete(url),
  };
  vi.stubGlobal('location', { href: 'https://book.test/chapters/one/' });
  vi.stubGlobal('caches', { open: async () => cache });
  vi.stubGlobal('fetch', async (url) => {
    if (site.size === 0) throw new TypeError('Failed to fetch');
    fetched.push(nameOf(url));
    return new Response(site.get(nameOf(url)), { status: site.has(nameOf(url)) ? 200 : 404 });
  });
  function deploy(files: Record<string, string>) {
    site.clear();
    const entries = Object.entries(files).map(([file, text]) => {
      site.set(`${text}.bin`, gzipSync(text));
      return [file, { path: `${text}.bin`, bytes: gzipSync(text).length }];
    });
    site.set('kit.json', JSON.stringify(Object.fromEntries(entries)));
  }
  const progress: number[][] = [];
  async function read(...files: string[]) {
    const reader = new KitReader(await fetchKit(), (...told) => progress.push(told));
    return (await Promise.all(files.map((file) => reader.read(file)))).map((bytes) =>
      Buffer.from(bytes).toString(),
    );
  }
  return { site, held, fetched, progress, deploy, read, kept: () => [...held.keys()].map(nameOf).sort() };
}

test('files are fetched once, work offline, and go with their edition', async () => {
  const { site, fetched, progress, deploy, read, kept } = setUp();
  deploy({ clang: 'one', system: 'two', cpp17: 'three' });
  expect(await read('clang', 'system')).toEqual(['one', 'two']);
  const size = gzipSync('one').length + gzipSync('two').length;
  expect(progress.at(-1)).toEqual([size, size]);
  expect(await missingFrom(await fetchKit())).toEqual(['cpp17']);

  deploy({ clang: 'one', system: 'four' });
  expect(await read('clang', 'system')).toEqual(['one', 'four']);
  expect(fetched.filter((name) => name !== 'kit.json').sort()).toEqual(['four.bin', 'one.bin', 'two.bin']);
  expect(kept()).toEqual(['four.bin', 'kit.json', 'one.bin']);

  site.clear();
  expect(await read('clang', 'system')).toEqual(['one', 'four']);
});

test('a file that cannot be had says why and is not kept, and a damaged copy is replaced', async () => {
  const { site, held, deploy, read, kept } = setUp();
  await expect(read('clang')).rejects.toThrow('Check your connection');
  deploy({ clang: 'one' });
  site.set('one.bin', '<html>Sign in</html>');
  await expect(read('clang')).rejects.toThrow('must serve cpp/one.bin unchanged');
  expect(kept()).toEqual(['kit.json']);
  deploy({ clang: 'one' });
  held.set('https://book.test/cpp/one.bin', new Blob([gzipSync('one').subarray(0, 15)]));
  expect(await read('clang')).toEqual(['one']);
});

test('a browser without caches still compiles', async () => {
  const { deploy, read } = setUp();
  vi.stubGlobal('caches', undefined);
  deploy({ clang: 'one' });
  expect(await read('clang')).toEqual(['one']);
});
