import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from '../../src/site/highlight';
import { readListing } from '../../src/site/listings';
import { cutRegion } from '../../src/text/regions';

const FILE = [
  'head',
  '  // #region outer',
  '  a',
  '',
  '    // #region inner',
  '    b',
  '    // #endregion',
  '  c',
  '  // #endregion',
  'tail',
  '',
].join('\n');

test.each([
  [undefined, 'head\n  a\n\n    b\n  c\ntail'],
  ['outer', 'a\n\n  b\nc'],
  ['inner', 'b'],
])('region %s is cut without markers, from a Windows file too', (name, expected) => {
  expect(cutRegion(FILE, name)).toBe(expected);
  expect(cutRegion(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`, name)).toBe(expected);
});

test('a region comes back whole, whatever surrounds and indents it', async () => {
  const lines = fc.array(fc.stringMatching(/^[a-z(][a-z ();]*;$/), { minLength: 1 });
  const property = fc.property(lines, lines, fc.nat(8), (body, others, depth) => {
    const region = ['// #region r', ...body, '// #endregion'].map((line) => ' '.repeat(depth) + line);
    expect(cutRegion([...others, ...region, ...others].join('\n'), 'r')).toBe(body.join('\n'));
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['// #region r\nx', 'never closes region "r" of line 1'],
  ['// #region r\n// #endregion\n// #region r\n// #endregion', 'on lines 1 and 3'],
])('a badly marked region is refused', (text, message) => {
  expect(() => cutRegion(text, 'r')).toThrow(message);
});

test('a missing file or region is reported at the tag', () => {
  const source = 'content/reference/conventions.mdx:12';
  expect(() => readListing(source, 'gone.cpp')).toThrow(`${source}: no file "gone.cpp"`);
  expect(() => readListing(source, 'flush.cpp', 'gone')).toThrow(
    /^content.*:12: .*no region "gone" \(it has: flush\)/,
  );
});

test('code is escaped, and only whole identifiers take a hue', async () => {
  const html = await highlight('float D = Dim; // <script>', 'hlsl', { hues: { D: 'd' } });
  expect(html).not.toContain('<script>');
  expect(html.match(/data-hue="d"/g)).toHaveLength(1);
});
