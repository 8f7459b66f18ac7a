import type { BrowserContext, Locator } from '@playwright/test';
import { expect } from './support';

export const PLAYGROUND = 'playground/cpp/';
/** The same program, with a misuse. */
export const EMBEDDED = 'embed/frame-loop-cpp/';
/** For what follows a compile, and maybe a download. */
export const COMPILED = { timeout: 60_000 };

/** Gives the names of the compiler's files that have been asked for. */
export function watchKit(context: BrowserContext) {
  const names: string[] = [];
  context.on('request', (request) =>
    names.push(...(/\/cpp\/(\w+)-\w+\.bin$/.exec(request.url())?.slice(1) ?? [])),
  );
  return names;
}

export const expectLog = (cell: Locator, text: string | RegExp) =>
  expect(cell.locator('.cell-log')).toContainText(text, COMPILED);
