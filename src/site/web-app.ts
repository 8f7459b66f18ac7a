// What lets a browser install the book.
import { readFileSync } from 'node:fs';
import { href } from './href';

const [, light, dark] = /--paper: light-dark\((#\w+), (#\w+)\)/.exec(
  readFileSync('src/styles/tokens.css', 'utf8'),
)!;

/** The page's background, which an installed window's frame takes too. */
export const THEME_COLORS = { light, dark };

/** A `full` icon has no corners of its own: the system cuts its shape, which the mark must stay within. */
export const APP_ICONS = {
  'any-192': { size: 192, full: false },
  'any-512': { size: 512, full: false },
  'maskable-512': { size: 512, full: true },
  'apple-touch': { size: 180, full: true },
};

export type AppIcon = keyof typeof APP_ICONS;

export function iconHref(icon: AppIcon): string {
  return href(`/icons/${icon}.png`);
}

export async function drawIcon(icon: AppIcon): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { size, full } = APP_ICONS[icon];
  const margin = full ? Math.round(size / 10) : 0;
  const favicon = readFileSync('public/favicon.svg', 'utf8');
  const [, background] = /fill="(#\w+)"/.exec(favicon)!;
  const mark = sharp(Buffer.from(favicon)).resize(size - 2 * margin);
  const edges = { top: margin, right: margin, bottom: margin, left: margin };
  return (full ? mark.flatten({ background }).extend({ ...edges, background }) : mark).png().toBuffer();
}

export function manifest(description: string): object {
  const entryOf = (icon: AppIcon): object => {
    const { size, full } = APP_ICONS[icon];
    return {
      src: iconHref(icon),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: full ? 'maskable' : 'any',
    };
  };
  return {
    id: href('/'),
    name: 'Fenceline',
    description,
    lang: 'en',
    start_url: href('/'),
    scope: href('/'),
    display: 'standalone',
    theme_color: light,
    background_color: light,
    icons: (['any-192', 'any-512', 'maskable-512'] as const).map(entryOf),
  };
}
