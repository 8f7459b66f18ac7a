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
    // An attempt that a library catches is not logged.
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ blockedURI }) =>
        console.error(`Content Security Policy blocked ${blockedURI}`),
      ),
    );
    await stopHotReload(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const AXE_OPTIONS: Parameters<AxeBuilder['options']>[0] = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  rules: { 'target-size': { enabled: true } },
  resultTypes: ['violations'],
};

export async function expectAccessible(page: Page, selector = 'html') {
  // Legacy mode spares a second tab for each check. It misses only frames from other origins.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(selector)
    .options(AXE_OPTIONS)
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
}
