// Playwright drives only its own build of Firefox reliably, so a stock one is driven by Puppeteer.
import { launch } from 'puppeteer-core';
import { softwareDriver } from '../../src/cli/dawn';

export function launchFirefox(downloads: string) {
  return launch({
    browser: 'firefox',
    executablePath: process.env.FENCELINE_FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1360, height: 900 },
    env: { ...process.env, VK_ICD_FILENAMES: softwareDriver() },
    extraPrefsFirefox: {
      'dom.webgpu.enabled': true,
      'gfx.webgpu.ignore-blocklist': true,
      'ui.prefersReducedMotion': 1,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      // Only localhost resolves, so the browser's own services stay quiet.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
    },
  });
}
