// Axe, made quick enough for every page. Contrast is its dearest check, and a page has few colours.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';

/** The rules that a theme can break. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Defines `violationsIn(selector, options)`, which judges the colours of only a few texts of each look. */
function defineAudit(colourRules: string[]) {
  const SAMPLES_OF_A_LOOK = 3;
  const seen = new Map<string, number>();

  function markSamples(element: Element, behind: string) {
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const layer = [style.backgroundColor, style.backgroundImage, style.opacity].join();
    if (layer !== 'rgba(0, 0, 0, 0),none,1') behind += layer;
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if ((hasText || element.matches('a, input, select, textarea')) && element.checkVisibility()) {
      const look = [behind, element.tagName, style.color, style.textDecorationLine, style.fontSize].join();
      seen.set(look, (seen.get(look) ?? 0) + 1);
      element.toggleAttribute('data-sample', seen.get(look)! <= SAMPLES_OF_A_LOOK);
    }
    for (const child of element.children) markSamples(child, behind);
  }

  window.violationsIn = async (selector: string, options) => {
    markSamples(document.querySelector(selector)!, getComputedStyle(document.documentElement).colorScheme);
    const hasSamples = document.querySelector(`${selector} [data-sample]`);
    if (!hasSamples && options.runOnly.every((rule) => colourRules.includes(rule))) return [];
    window.axe.configure({
      rules: [
        { id: 'color-contrast', selector: '[data-sample]' },
        { id: 'link-in-text-block', selector: 'a[href][data-sample]' },
      ],
    });
    const { violations } = await window.axe.run(selector, {
      ...options,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  };
}

export async function addSampledAudit(page: Page) {
  await page.addInitScript({ path: fileURLToPath(import.meta.resolve('axe-core/axe.min.js')) });
  await page.addInitScript(defineAudit, COLOUR_RULES);
}
