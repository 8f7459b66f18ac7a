import { expect, test } from 'vitest';
import { annotationMacros } from '../../src/cpp/annotations';

test('an annotation takes arguments if any use gives it some', () => {
  const macros = annotationMacros(['#if !defined(_In_reads_)', 'void f(_In_reads_(n) int* p, _In_ int n);']);
  expect(macros.match(/^#define .*/gm)).toEqual(['#define _In_reads_(...)', '#define _In_']);
});
