import { expect, test } from 'vitest';
import { annotationMacros, withoutOldAnnotations } from '../../src/cpp/annotations';

test('an annotation takes arguments if any use gives it some', () => {
  const macros = annotationMacros(['#if !defined(_In_reads_)', 'void f(_In_reads_(n) int* p, _In_ int n);']);
  expect(macros.match(/^#define .*/gm)).toEqual(['#define _In_reads_(...)', '#define _In_']);
});

test('an old annotation is blanked before a type, and a variable or a macro of its name is not', () => {
  expect(withoutOldAnnotations('void f(__in_opt int* p, __out T& t);')).toBe(
    'void f(         int* p,       T& t);',
  );
  const others = '#define __in IN\nint f(int __in, int* __out) { return *__out = __in + 1; }';
  expect(withoutOldAnnotations(others)).toBe(others);
});
