import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A line that stops mid-sentence, a blank line, then an inline tag: what a formatter leaves behind.
const SPLIT = /[\p{L}\d,;]\r?\n\r?\n(?=<(Term|Hue|Rule|Note)\b)/gu;

test('no sentence is split across two paragraphs', () => {
  const places = globSync('content/**/*.mdx').flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    return Array.from(text.matchAll(SPLIT), ({ index }) => text.slice(0, index).split('\n'))
      .filter((lines) => !lines.at(-1)!.startsWith('#'))
      .map((lines) => `${file}:${lines.length}`);
  });
  expect(places).toEqual([]);
});
