import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { stopHotReload } from '../../scripts/chromium.mjs';

export { expect };

/** Any test also fails on an uncaught error, a breach of the security policy or a request to another origin. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(process.env.FENCELINE_URL),
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, hostname, origin } = new URL(request.url());
      // Tests may serve a second copy of the site on another port.
      if (protocol.startsWith('http') && hostname !== new URL(baseURL!).hostname)
        faults.push(`request to ${origin}`);
    });
    await stopHotReload(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Checks WCAG 2.2 AA, or only the named `rules`. */
export async function expectAccessible(page: Page, selector = 'html', rules?: string[]) {
  // Legacy mode spares a second tab for each check. It misses only frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().include(selector);
  axe.options({ resultTypes: ['violations'], rules: rules ? {} : { 'target-size': { enabled: true } } });
  const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(WCAG_AA)).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
}
