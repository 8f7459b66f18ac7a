import { afterEach, expect, test, vi } from 'vitest';
import { Shelf } from '../../src/storage/shelf';

function memory() {
  const texts = new Map<string, string>();
  return {
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: string) => void texts.set(key, text),
    removeItem: (key: string) => void texts.delete(key),
  } as Storage;
}

function browser({ grants = false, granted = false } = {}) {
  const storage = { persisted: async () => granted, persist: vi.fn(async () => (granted = grants)) };
  return { storage, localStorage: memory() };
}

async function openPage({ storage, localStorage }, { touched = true, installed = false } = {}) {
  vi.resetModules();
  vi.stubGlobal('window', {});
  vi.stubGlobal('localStorage', localStorage);
  vi.stubGlobal('navigator', { storage, userActivation: { hasBeenActive: touched } });
  vi.stubGlobal('matchMedia', () => ({ matches: installed }));
  const { persisted, askToPersist } = await import('../../src/storage/persistence');
  await vi.waitFor(() => expect(persisted.value).toBeDefined());
  return { persisted, shelf: new Shelf(() => localStorage, askToPersist) };
}

afterEach(() => vi.unstubAllGlobals());

test('the first saved work asks, and the answer is followed', async () => {
  const chrome = browser({ grants: true });
  const { persisted, shelf } = await openPage(chrome);
  expect(persisted.value).toBe(false);
  expect(chrome.storage.persist).not.toHaveBeenCalled();
  shelf.write('fenceline:cell:a', 'mine');
  await vi.waitFor(() => expect(persisted.value).toBe(true));
  expect((await openPage(chrome)).persisted.value).toBe(true);
});

test('a browser that refuses is asked once on all its pages, and once more when the book is installed', async () => {
  const firefox = browser();
  for (const [installed, asks] of [
    [false, 1],
    [false, 1],
    [true, 2],
    [true, 2],
  ] as const) {
    const { persisted, shelf } = await openPage(firefox, { installed });
    for (const text of ['one', 'two']) shelf.write('fenceline:cell:a', text);
    expect(firefox.storage.persist).toHaveBeenCalledTimes(asks);
    expect(persisted.value).toBe(false);
  }
});

test('what an untouched page stores, a write that changes nothing and a removal do not ask', async () => {
  const firefox = browser();
  (await openPage(firefox, { touched: false })).shelf.write('fenceline:assignment:a', 'given');
  const { shelf } = await openPage(firefox);
  shelf.write('fenceline:assignment:a', 'given');
  shelf.write('fenceline:assignment:a', null);
  expect(firefox.storage.persist).not.toHaveBeenCalled();
});

test('a browser without the API promises nothing, and still saves', async () => {
  const { persisted, shelf } = await openPage({ storage: undefined, localStorage: memory() });
  shelf.write('fenceline:cell:a', 'mine');
  expect([persisted.value, shelf.read('fenceline:cell:a')]).toEqual([false, 'mine']);
});
