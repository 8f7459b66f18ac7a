import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = readFileSync('src/styles/tokens.css', 'utf8');
const pairs = [...css.matchAll(/--([\w-]+): light-dark\(#(\w{6}), #(\w{6})\)/g)];
const SURFACES = ['paper', 'surface', 'sunken'];

// WCAG 2's relative luminance.
function luminance(hex: string) {
  const [r, g, b] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe.each([
  ['light', 2],
  ['dark', 3],
])('the %s theme', (_theme, column) => {
  const colours = Object.fromEntries(pairs.map((match) => [match[1], luminance(match[column]) + 0.05]));
  const named = (pattern: RegExp) => Object.keys(colours).filter((name) => pattern.test(name));

  test.each([
    ['text', named(/^(ink|syntax|cat)|^(accent|fault|warn|good)$/), [...SURFACES, ...named(/-wash$/)], 4.5],
    ['text on a fill', ['on-accent'], named(/^cat|^(accent|fault|warn|good)$/), 4.5],
    ['the edge of a control', ['line-strong'], SURFACES, 3],
  ])('%s has AA contrast', (_kind, fronts, backs, least) => {
    expect(fronts.length * backs.length).toBeGreaterThan(0);
    const weak = fronts.flatMap((front) =>
      backs
        .filter(
          (back) => !(Math.max(colours[front] / colours[back], colours[back] / colours[front]) >= least),
        )
        .map((back) => `${front} on ${back}`),
    );
    expect(weak).toEqual([]);
  });
});
