import { resolve } from 'node:path';
import { unified } from '@astrojs/markdown-remark';
import { expect, test } from 'vitest';
import { markdownPlugins } from '../../src/site/astro/markdown-plugins';
import { remarkComponents } from '../../src/site/astro/remark-components';

const PATH = 'content/chapters/sample/index.mdx';
const { remarkPlugins, rehypePlugins } = markdownPlugins('/book/');
const processor = unified({ remarkPlugins: [...remarkPlugins, remarkComponents], rehypePlugins });

async function compile(text: string) {
  const renderer = await processor.createMdxRenderer!({ syntaxHighlight: false }, { optimize: false });
  return (await renderer.process(text, resolve(PATH), {})).code;
}

test('a tag is imported once, and told its line', async () => {
  const code = await compile('One.<Note>a</Note>\n\nTwo.<Note>b</Note>');
  expect(code.match(/^import \w+ from .*\.astro/gm)).toEqual([expect.stringContaining('Note.astro')]);
  expect(code).toContain(`${PATH}:3`);
});

test('a page’s own import wins', async () => {
  expect(await compile('import Note from "./Mine.astro"\n\n<Note />')).not.toContain('Note.astro');
});

test('only links from the root move under the sub-path', async () => {
  const code = await compile('[a](/glossary/) [b](//example.org/) [c](#top) <a href="/errors/">d</a>');
  const links = Array.from(code.matchAll(/href: "(.*?)"/g), ([, link]) => link);
  expect(links).toEqual(['/book/glossary/', '//example.org/', '#top', '/book/errors/']);
});

test('the summary is in the outline', async () => {
  expect(await compile('<Summary>\n\n- One\n\n</Summary>')).toMatch(/"slug": ?"summary"/);
});

test('a summary with its own heading gets no second one', async () => {
  expect(await compile('<Summary>\n\n## Summary\n\n- One\n\n</Summary>')).not.toContain('summary-1');
});

test('a formula keeps the punctuation after it', async () => {
  const code = await compile('So $x$, and $y$ too.');
  expect(code.match(/unbroken/g)).toHaveLength(1);
  expect(code).toContain('" and "');
});

test.each([
  ['an unknown hue', 'Text.\n\n$\\hue{zz}{x}$', /index\.mdx:3: no hue "zz"/],
  ['an unknown tag', 'Text.\n\n<Lisitng />', /index\.mdx:3: no Lisitng\.astro/],
  ['a stray brace', 'Text.\n\nThe set {frame} is small.', /index\.mdx:3: braces start code/],
  ['a broken formula', 'Text.\n\nMore $\\frac{1$.', /index\.mdx:3: KaTeX parse error/],
])('%s fails with its file and line', async (_name, text, message) => {
  await expect(compile(text)).rejects.toThrow(message);
});
