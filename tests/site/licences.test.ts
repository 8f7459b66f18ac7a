import { expect, test } from 'vitest';
import { licenceNotices } from '../../src/site/licences';

const holders = Array.from(licenceNotices().matchAll(/^== (.*) ==$/gm), ([, names]) =>
  names.split(', '),
).flat();

test.each([
  'Fenceline',
  '@fontsource-variable/inter',
  'katex',
  '@codemirror/view',
  'style-mod',
  'three',
  'workbox-core',
  'pagefind',
  'binaryen',
  'Clang',
  '@jitl/quickjs-wasmfile-release-sync',
])('the site carries the licence of %s', (name) => expect(holders).toContain(name));
