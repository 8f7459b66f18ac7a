import { computed } from '@preact/signals';
import { expect, test } from 'vitest';
import { homeOf } from '../../src/storage/aside';
import { SavedTexts } from '../../src/storage/saved-texts';
import { Shelf } from '../../src/storage/shelf';
import { memoryStorage } from '../support/storage';

test('what is derived from a key follows another tab', () => {
  const storage = memoryStorage();
  const shelf = new Shelf(() => storage);
  const shouted = computed(() => shelf.read('k')?.toUpperCase());
  expect(shouted.value).toBeUndefined();
  storage.setItem('k', 'elsewhere');
  shelf.refresh();
  expect(shouted.value).toBe('ELSEWHERE');
});

test('a refused write is held, listed and reported, and is stored once there is room', () => {
  const storage = Object.assign(memoryStorage({ a: 'old' }), { refusal: 'QuotaExceededError' });
  const shelf = new Shelf(() => storage);
  shelf.write('a', 'new');
  expect([shelf.entries(''), shelf.problem('a'), shelf.problem('b')]).toEqual([
    [['a', 'new']],
    'full',
    undefined,
  ]);
  storage.refusal = undefined;
  shelf.write('b', 'other');
  expect([storage.getItem('a'), shelf.problem()]).toEqual(['new', undefined]);
});

test('a refused write gives way to what another tab stores meanwhile, and is set aside', () => {
  const storage = Object.assign(memoryStorage(), { refusal: 'QuotaExceededError' });
  const shelf = new Shelf(() => storage);
  shelf.write('fenceline:a', 'older');
  storage.refusal = undefined;
  storage.setItem('fenceline:a', 'newer');
  shelf.write('fenceline:b', 'other');
  expect(['fenceline:a', 'fenceline:aside:1:a'].map((key) => storage.getItem(key))).toEqual([
    'newer',
    'older',
  ]);
});

test('typing on after a refused write sets aside what another tab stored meanwhile', () => {
  const storage = Object.assign(memoryStorage(), { refusal: 'QuotaExceededError' });
  const shelf = new Shelf(() => storage);
  shelf.write('fenceline:a', 'mine');
  storage.refusal = undefined;
  storage.setItem('fenceline:a', 'theirs');
  shelf.update('fenceline:a', (text) => `${text}!`);
  expect(['fenceline:a', 'fenceline:aside:1:a'].map((key) => storage.getItem(key))).toEqual([
    'mine!',
    'theirs',
  ]);
});

test('edits that release 0.1.0 set aside belong to their cell', () => {
  expect(homeOf('fenceline:cell:c:replaced')).toBe('fenceline:cell:c');
  expect(homeOf('fenceline:work:book:replaced')).toBe('fenceline:work:book:replaced');
});

test('where storage is blocked, work lasts as long as the page', () => {
  const shelf = new Shelf(() => {
    throw new DOMException('', 'SecurityError');
  });
  expect([shelf.read('a'), shelf.problem()]).toEqual([null, undefined]);
  shelf.write('a', 'text');
  expect([shelf.read('a'), shelf.problem()]).toEqual(['text', 'blocked']);
});

test('texts that cannot be read are set aside before they are written over', () => {
  const storage = memoryStorage({ 'fenceline:k': '{"version":9}' });
  const saved = new SavedTexts(new Shelf(() => storage), 'fenceline:k');
  expect(saved.unreadable).toBe(true);
  saved.change({ 'a.ts': 'x' });
  expect([storage.getItem('fenceline:aside:1:k'), saved.texts]).toEqual(['{"version":9}', { 'a.ts': 'x' }]);
});
