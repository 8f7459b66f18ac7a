import type { AstroUserConfig } from 'astro';
import { fontProviders } from 'astro/config';

type Local = ReturnType<typeof fontProviders.local>;
type Family = NonNullable<AstroUserConfig<never, never, [Local]>['fonts']>[0];
type Variant = Family['options']['variants'][0];

/** A variable font from its package, so that a build needs no network. `axis` picks the package's file. */
function family(role: string, name: string, axis: string, weight: string, generic: string): Family {
  const slug = name.toLowerCase().replaceAll(' ', '-');
  const variant = (style: 'normal' | 'italic'): Variant => ({
    src: [`@fontsource-variable/${slug}/files/${slug}-latin-${axis}-${style}.woff2`],
    style,
    weight,
  });
  return {
    name,
    cssVariable: `--font-${role}`,
    provider: fontProviders.local(),
    fallbacks: [generic],
    options: { variants: [variant('normal'), variant('italic')] },
  };
}

export const fonts = [
  family('serif', 'Source Serif 4', 'opsz', '200 900', 'serif'),
  family('sans', 'Inter', 'wght', '100 900', 'sans-serif'),
  family('mono', 'JetBrains Mono', 'wght', '100 800', 'monospace'),
];
