import { readFileSync } from 'node:fs';

const FONTS = ['source-serif-4', 'inter', 'jetbrains-mono'].map((name) => `@fontsource-variable/${name}`);

/** The fonts' licences must travel with them. */
export function GET(): Response {
  const notices = [...FONTS, 'katex'].map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
  );
  return new Response([`Fenceline\n\n${readFileSync('LICENSE', 'utf8')}`, ...notices].join('\n\n'));
}
