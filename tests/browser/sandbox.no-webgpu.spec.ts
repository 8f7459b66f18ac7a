import { createServer } from 'vite';
import { guestScript } from '../../scripts/guest-script.mjs';
import { message, openCell, typeOver } from './cell-support';
import { expect, test } from './support';

test.use({ reducedMotion: 'reduce' });

test('one replay string gives the same trace in the browser and in Node', async ({ page }) => {
  const server = { middlewareMode: true, ws: false, watch: null };
  const vite = await createServer({ plugins: [guestScript()], server, optimizeDeps: { noDiscovery: true } });
  const node = await vite.ssrLoadModule('/src/sandbox/index.ts');
  const cell = await openCell(page, 'embed/four-outcomes/');
  await cell
    .getByRole('switch', { name: /^Misuse/ })
    .first()
    .click();
  const program = await cell.evaluate(({ live }) => live.driver.program);
  const [{ replay, rule }] = (await node.checkProgram(program)).findings;
  const settings = { strategy: { kind: 'replay', replay }, draws: true };

  const inNode = (await node.openSession(program, settings)).advance();
  const inBrowser = await cell.evaluate(async ({ live }, settings) => {
    const sandbox = new live.driver.runner.sandbox.constructor();
    await sandbox.open(live.driver.program, settings);
    return sandbox.advance();
  }, settings);
  await vite.close();
  expect(inNode.findings.map(({ rule }) => rule)).toContain(rule);
  expect(inNode.trace).not.toHaveLength(0);
  expect(inBrowser).toEqual(inNode);
});

test('a program that is stuck inside a built-in is stopped, and the next one runs', async ({ page }) => {
  const cell = await openCell(page);
  const stuck = 'Array.prototype.lastIndexOf.call({ length: 2 ** 50 }, 1);';
  await typeOver(cell, 'list.Close();', stuck);
  await expect(message(cell, 'STEP_LIMIT')).toContainText('millions of steps');
  await typeOver(cell, stuck, 'list.Close(); console.log("again");');
  await expect(cell.locator('.cell-log')).toHaveText('again');
});
