import { expect, test } from 'vitest';
import { CHAPTER_SLUGS } from '../../src/contents/parts';
import { readApi } from '../../src/site/api-reference';
import { findTerm, glossary } from '../../src/site/glossary';

test('every term has a Chinese name and a chapter of the book', () => {
  const faulty = glossary.filter(
    ({ chinese, chapter }) =>
      !/\p{Script=Han}/u.test(chinese) || (chapter && !CHAPTER_SLUGS.includes(chapter)),
  );
  expect(faulty).toEqual([]);
});

test.each([
  ['Command\nallocators', 'command-allocator'],
  ['fences', 'fence'],
  ['mutexes', 'mutex'],
  ['pipeline state object', 'pso'],
  ['PSO', 'pso'],
  ['hedge', undefined],
])('the words "%s" find the term %s', (words, id) => {
  expect(findTerm(words)?.id).toBe(id);
});

test('the reference keeps signatures and doc comments, and drops bodies and private members', () => {
  const entries = readApi(`
    /** Spends time. */
    function work(ms: number = 1): void { secret(); }
    class Lock {
      #held = false;
      /** Takes it. */
      lock(): void {}
    }
    interface DESC { Width?: number }`);
  expect(entries).toMatchObject([
    { signature: 'work(ms: number = 1): void', doc: 'Spends time.' },
    { name: 'Lock', kind: 'object', members: [{ signature: 'lock(): void', doc: 'Takes it.' }] },
    { name: 'DESC', kind: 'record' },
  ]);
});
