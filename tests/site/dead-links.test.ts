import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deadLinks } from '../../src/site/astro/dead-links';

test('a dead link is named with the line that holds it, or else with its page', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fenceline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'site.json'), '{ "base": "/book/" }');
  const links = ['/book/chapters/fences/', '#gone', '#here', 'https://example.com/'];
  writeFileSync(join(folder, 'index.html'), links.map((link) => `<a id="here" href="${link}">`).join(''));
  const [written, ...others] = deadLinks(folder);
  const [file, line] = written.split(':');
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('](/chapters/fences/)');
  expect(others).toEqual(['/: nothing is at #gone']);
});
