import type { AstroUserConfig } from 'astro';
import { fontProviders } from 'astro/config';

type Family = NonNullable<AstroUserConfig['fonts']>[number];

/** A variable font from its package, so that a build needs no network. `axis` picks the package's file. */
function family(role: string, name: string, axis: string, weight: string, generic: string): Family {
  const slug = name.toLowerCase().replaceAll(' ', '-');
  const variants = ['normal', 'italic'].map((style) => ({
    src: [`@fontsource-variable/${slug}/files/${slug}-latin-${axis}-${style}.woff2`],
    style,
    weight,
  }));
  return {
    name,
    cssVariable: `--font-${role}`,
    provider: fontProviders.local(),
    fallbacks: [generic],
    options: { variants },
  } as Family;
}

export const fonts = [
  family('serif', 'Source Serif 4', 'opsz', '200 900', 'serif'),
  family('sans', 'Inter', 'wght', '100 900', 'sans-serif'),
  family('mono', 'JetBrains Mono', 'wght', '100 800', 'monospace'),
];
