import { readFileSync } from 'node:fs';
import { contentError } from './source.ts';

/** The names that `data-hue` takes. The style sheet gives each its colour. */
const HUES = Array.from(
  readFileSync('src/styles/tokens.css', 'utf8').matchAll(/\[data-hue='(\w+)'\]/g),
  ([, name]) => name,
);

export function hueNamed(name: string | number, source?: string): string {
  if (HUES.includes(String(name))) return String(name);
  throw contentError(source, `no hue "${name}"; there are ${HUES.join(', ')}.`);
}
