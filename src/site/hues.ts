import { readFileSync } from 'node:fs';

/** The names that `data-hue` takes. The style sheet gives each its colour. */
export const HUES = Array.from(
  readFileSync('src/styles/tokens.css', 'utf8').matchAll(/\[data-hue='(\w+)'\]/g),
  ([, name]) => name,
);
